#include "core/rubric/verdicts/Verdicts.h"

#include "core/items/Preferences.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/plans/History.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>
#include <span>
#include <unordered_map>

namespace pairmark {
namespace {

using stats::Verdict;

/// What one comparison says about one feature, so far.
struct Tally {
    bool couldBeCited = false;
    bool isForced = false;
    bool hasMargin = false;
    bool isEqual = false;
    int votes = 0;
    int lead = 0; ///< Votes for the first item less those for the second.
    int clearLead = 0;

    void vote(Verdict verdict)
    {
        const int won = direction(verdict);
        votes += std::abs(won);
        lead += won;
        clearLead += isRemarked(verdict) ? won : 0;
        couldBeCited = couldBeCited || verdict == Verdict::NotCited;
        isForced = isForced || (won != 0 && !isOpen(verdict));
        hasMargin = hasMargin || stats::hasMargin(verdict);
        isEqual = isEqual || verdict == Verdict::Equal;
    }

    Verdict verdict(bool isRanked) const
    {
        if (lead != 0) {
            return hasMargin ? stats::marginVerdict(lead > 0, lead * clearLead > 0)
                             : stats::winnerVerdict(lead > 0, !isForced);
        }
        if (isEqual || (isRanked && votes > 0)) {
            return Verdict::Equal;
        }
        return couldBeCited && votes == 0 ? Verdict::NotCited : Verdict::NotAsked;
    }
};

class Tallier {
public:
    Tallier(const std::vector<Feature>& all, const std::vector<Feature>& unmerged)
        : m_columnCount(unmerged.size())
    {
        for (const Feature& feature : all) {
            const auto column = std::ranges::find(unmerged, rootOf(all, feature.id), &Feature::id);
            if (column != unmerged.end()) {
                m_columns[feature.id] = column - unmerged.begin();
                m_words[feature.id] = bindingWords(feature);
                if (feature.origin == Feature::Origin::Discovered) {
                    m_discoveredColumns.push_back(m_columns[feature.id]);
                }
            }
        }
    }

    void start(std::size_t size)
    {
        m_pairs = stats::pairsAmong(size);
        m_tallies.assign(m_columnCount * m_pairs, {});
    }

    void countNamed(const Question& question, std::string_view codes)
    {
        for (const auto& [feature, isForced, words] : question.features) {
            const std::string_view code =
                codes.substr(0, m_pairs == 1 ? 1 : codes.find(verdictCode::separator));
            codes.remove_prefix(std::min(codes.size(), code.size() + (m_pairs == 1 ? 0 : 1)));
            if (m_pairs == 1 && !code.empty()) {
                count(feature, words, std::array{verdictCode::read(code.front(), isForced)});
            } else if (const std::optional<stats::Order> order = stats::Order::read(code)) {
                count(feature, words, order->verdicts());
            }
        }
    }

    /// `words` are as they were when the judge was asked.
    /// Imported verdicts were given on no words of ours, and so count under any.
    void count(FeatureId feature, const QString& words, std::span<const Verdict> verdicts)
    {
        if (const auto now = m_words.find(feature); now != m_words.end()
                                                    && (now->second == words || words.isEmpty())
                                                    && verdicts.size() == m_pairs) {
            for (std::size_t index = m_columns.at(feature) * m_pairs;
                 const Verdict verdict : verdicts) {
                m_tallies[index++].vote(verdict);
            }
        }
    }

    void countCited(std::span<const SortedCitation> citations)
    {
        // Until all of them are sorted, it is not known which features went unmentioned.
        if (!std::ranges::all_of(citations, &SortedCitation::isSorted)) {
            return;
        }
        for (const std::size_t column : m_discoveredColumns) {
            m_tallies[column].couldBeCited = true;
        }
        for (const SortedCitation& citation : citations) {
            if (citation.feature && m_columns.contains(*citation.feature)) {
                m_tallies[m_columns.at(*citation.feature)].vote(
                    stats::winnerVerdict(citation.firstWins, true));
            }
        }
    }

    /// [feature][pair]
    std::vector<Verdict> verdicts() const
    {
        return m_tallies | std::views::transform([this](const Tally& tally) {
                   return tally.verdict(m_pairs > 1);
               })
               | std::ranges::to<std::vector>();
    }

private:
    std::size_t m_columnCount;
    std::size_t m_pairs = 1;
    std::unordered_map<FeatureId, std::size_t> m_columns; ///< A merged feature has its target's.
    std::unordered_map<FeatureId, QString> m_words;
    std::vector<std::size_t> m_discoveredColumns;
    std::vector<Tally> m_tallies;
};

std::vector<Question> questionsOf(Project& project, Judges judges)
{
    std::vector<Question> questions = readQuestions(project);
    const QString task = readSettings(project).task;
    std::erase_if(questions, [&](const Question& question) {
        return !question.isInUse && judges != Judges::Ever
               && (judges == Judges::InUse || readText(project, question.context) != task);
    });
    return questions;
}

/// Adds the comparison that the tallier has just counted.
void append(Verdicts& verdicts, const Tallier& tallier,
            const std::vector<Comparison::Reading>& readings, const Judge& judge,
            Verdicts::Source source)
{
    stats::Evidence& evidence = verdicts.evidence;
    stats::Lineup shown;
    for (const Comparison::Reading& reading : readings) {
        shown.push_back(indexOfItem(verdicts.items, reading.item));
    }
    const auto judgeIndex = std::ranges::find(verdicts.judges, judge) - verdicts.judges.begin();
    evidence.add(shown, tallier.verdicts(), int(judgeIndex));
    for (const auto [first, second] : evidence.pairs | std::views::drop(verdicts.sources.size())) {
        const auto textOf = [&](int item) {
            return readings[std::ranges::find(shown, item) - shown.begin()].text;
        };
        source.texts = {textOf(first), textOf(second)};
        verdicts.sources.push_back(source);
        if (judgeIndex == std::ssize(verdicts.judges)) {
            verdicts.judges.push_back(judge);
        }
    }
    evidence.judgeCount = int(verdicts.judges.size());
}

void appendComparisons(Verdicts& verdicts, Tallier& tallier, Project& project, Judges which)
{
    const std::vector<Question> questions = questionsOf(project, which);
    const std::vector<SortedCitation> citations = readCitations(project);
    std::map<JudgeId, Judge> judges;
    for (const Question& question : questions) {
        judges[question.judge] = readJudge(project, question.judge);
    }
    const auto visit = [&](const Comparison& comparison) {
        const auto question = std::ranges::find(questions, comparison.question, &Question::id);
        if (!comparison.verdicts || question == questions.end()) {
            return;
        }
        tallier.start(comparison.readings.size());
        tallier.countNamed(*question, *comparison.verdicts);
        if (question->isOpen) {
            tallier.countCited(std::ranges::equal_range(citations, comparison.id, {},
                                                        &SortedCitation::comparison));
        }
        append(verdicts, tallier, comparison.readings, judges[question->judge],
               {.question = question->id});
    };
    which == Judges::Ever ? forEachAnsweredComparison(project, visit)
                          : forEachCurrentComparison(project, visit);
}

/// One or two verdicts of the user's must not pass for the score of an item that the model has
/// yet to compare.
void holdBackLoneVerdicts(Verdicts& verdicts)
{
    const auto isOwn = [&](std::size_t pair) {
        return verdicts.judgeOf(pair).kind == Judge::Kind::Person;
    };
    if (!std::ranges::contains(verdicts.judges, Judge::Kind::Person, &Judge::kind)
        || verdicts.judges.size() == 1) {
        return;
    }
    const std::vector<stats::Pair> pairs = verdicts.evidence.pairs;
    std::vector<bool> isCompared(verdicts.items.size());
    for (const auto& [index, pair] : std::views::enumerate(pairs)) {
        if (!isOwn(index)) {
            isCompared[pair.first] = isCompared[pair.second] = true;
        }
    }
    verdicts.keepPairs([&](std::size_t index) {
        return isCompared[pairs[index].first] && isCompared[pairs[index].second];
    });
}

Verdicts tally(Project& project, Judges which)
{
    const std::vector<Feature> all = readFeatures(project);
    Verdicts result{.items = readItems(project),
                    .features = all,
                    .hasDiscardedWordings = hasDiscardedWordings(project),
                    .hasPreferences = !readPreferences(project).empty()};
    std::erase_if(result.features,
                  [](const Feature& feature) { return feature.mergedInto.has_value(); });
    result.evidence.itemCount = int(result.items.size());
    result.evidence.verdicts.resize(result.features.size());
    result.evidence.judgeCount = 0;

    Tallier tallier(all, result.features);
    appendComparisons(result, tallier, project, which);
    for (const VerdictSource& source : registered<VerdictSource>()) {
        source.forEach(project, result.items, [&](const OutsideComparison& outside) {
            tallier.start(outside.readings.size());
            const std::size_t pairs = stats::pairsAmong(outside.readings.size());
            for (const auto& [index, feature] : std::views::enumerate(outside.features)) {
                tallier.count(feature->id, bindingWords(*feature),
                              std::span(outside.verdicts).subspan(index * pairs, pairs));
            }
            append(result, tallier, outside.readings, outside.judge, {.origin = outside.origin});
        });
    }
    if (which == Judges::InUse) {
        holdBackLoneVerdicts(result);
    }
    return result;
}

} // namespace

void Verdicts::keepPairs(const std::function<bool(std::size_t)>& isKept)
{
    const auto kept = std::views::iota(0UZ, evidence.pairs.size()) | std::views::filter(isKept)
                      | std::ranges::to<std::vector>();
    const auto filter = [&](auto& column) {
        for (const auto& [place, index] : std::views::enumerate(kept)) {
            column[place] = column[index];
        }
        column.resize(kept.size());
    };
    std::ranges::for_each(evidence.verdicts, filter);
    filter(evidence.pairs);
    filter(evidence.judges);
    filter(evidence.sizes);
    filter(sources);

    const std::vector<Judge> earlier = std::exchange(judges, {});
    for (int& judge : evidence.judges) {
        const auto place = std::ranges::find(judges, earlier[judge]) - judges.begin();
        if (place == std::ssize(judges)) {
            judges.push_back(earlier[judge]);
        }
        judge = int(place);
    }
    evidence.judgeCount = int(judges.size());
}

void Verdicts::keepScored(const Results& results)
{
    std::vector<Feature> kept;
    std::vector<std::vector<Verdict>> columns;
    for (const FittedFeature* fitted : results.scored()) {
        const auto found = std::ranges::find(features, fitted->feature.id, &Feature::id);
        kept.push_back(fitted->feature);
        columns.push_back(found == features.end()
                              ? std::vector<Verdict>(evidence.pairs.size())
                              : std::move(evidence.verdicts[found - features.begin()]));
    }
    features = std::move(kept);
    evidence.verdicts = std::move(columns);
}

Verdicts deriveVerdicts(Project& project, Judges judges)
{
    Verdicts verdicts;
    snapshot(project, [&] { verdicts = tally(project, judges); });
    return verdicts;
}

} // namespace pairmark
