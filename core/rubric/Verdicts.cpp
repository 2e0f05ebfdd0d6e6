#include "core/rubric/Verdicts.h"

#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Preferences.h"
#include "core/project/Project.h"
#include "core/project/StandIns.h"
#include "core/project/Texts.h"
#include "core/rubric/History.h"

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
    }

    Verdict verdict() const
    {
        if (lead != 0) {
            return hasMargin ? stats::marginVerdict(lead > 0, lead * clearLead > 0)
                             : stats::winnerVerdict(lead > 0, !isForced);
        }
        return couldBeCited && votes == 0 ? Verdict::NotCited : Verdict::NotAsked;
    }
};

class Tallier {
public:
    Tallier(const std::vector<Feature>& all, const std::vector<Feature>& unmerged)
        : m_tallies(unmerged.size())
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

    void countNamed(const Question& question, const std::string& codes)
    {
        for (std::size_t index = 0; index < std::min(codes.size(), question.features.size());
             ++index) {
            const auto& [feature, isForced, words] = question.features[index];
            if (const auto now = m_words.find(feature);
                now == m_words.end() || now->second != words) {
                continue;
            }
            m_tallies[m_columns.at(feature)].vote(verdictCode::read(codes[index], isForced));
        }
    }

    /// `feature` is as it was when the judge was asked.
    void countAsked(const Feature& feature, Verdict verdict)
    {
        if (const auto now = m_words.find(feature.id);
            now != m_words.end() && now->second == bindingWords(feature)) {
            m_tallies[m_columns.at(feature.id)].vote(verdict);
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

    void flushInto(stats::Evidence& evidence)
    {
        for (std::size_t column = 0; column < m_tallies.size(); ++column) {
            evidence.verdicts[column].push_back(std::exchange(m_tallies[column], {}).verdict());
        }
    }

private:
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
void append(Verdicts& verdicts, Tallier& tallier, stats::Pair pair, const Judge& judge,
            const Verdicts::Source& source)
{
    if (!std::ranges::contains(verdicts.judges, judge)) {
        verdicts.judges.push_back(judge);
    }
    verdicts.evidence.judgeCount = int(verdicts.judges.size());
    verdicts.evidence.judges.push_back(
        int(std::ranges::find(verdicts.judges, judge) - verdicts.judges.begin()));
    verdicts.evidence.pairs.push_back(pair);
    verdicts.sources.push_back(source);
    tallier.flushInto(verdicts.evidence);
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
        const stats::Pair pair{indexOfItem(verdicts.items, comparison.first),
                               indexOfItem(verdicts.items, comparison.second)};
        if (!comparison.verdicts || question == questions.end() || pair.first < 0
            || pair.second < 0) {
            return;
        }
        tallier.countNamed(*question, *comparison.verdicts);
        if (question->isOpen) {
            tallier.countCited(std::ranges::equal_range(citations, comparison.id, {},
                                                        &SortedCitation::comparison));
        }
        append(verdicts, tallier, pair, judges[question->judge],
               {.question = question->id, .texts = comparison.texts});
    };
    which == Judges::Ever ? forEachAnsweredComparison(project, visit)
                          : forEachCurrentComparison(project, visit);
}

/// Whether the scores now rest on another model or task than the one that the scale asks.
bool isSuperseded(const Scale& scale, Project& project)
{
    return std::ranges::any_of(readQuestions(project), [&](const Question& question) {
        const Judge judge = readJudge(project, question.judge);
        return question.isInUse && judge.takesRequests()
               && (judge != scale.judge || readText(project, question.context) != scale.task);
    });
}

void appendTrials(Verdicts& verdicts, Tallier& tallier, Project& project, const Scale& scale)
{
    const std::map<ItemId, std::vector<Encounter>> records = readLateRecords(project, scale);
    if (records.empty() || scale.summary.isBorrowed || isSuperseded(scale, project)) {
        return;
    }
    const std::unordered_map<TextId, ItemId> standIns = readStandIns(project);
    const std::vector<const FittedFeature*> scored = scale.summary.scored();
    for (const auto& [id, record] : records) {
        const int own = indexOfItem(verdicts.items, id);
        // A twin's record is a copy of another's.
        const bool counts = verdicts.items.at(own).judgedText() && !verdicts.items[own].twinOf;
        for (const Encounter& trial : record) {
            const auto anchor = standIns.find(trial.otherText);
            if (!counts || trial.other != ItemId{} || anchor == standIns.end()
                || anchor->second == id) {
                continue;
            }
            for (const auto& [fitted, verdict] : std::views::zip(scored, trial.verdicts)) {
                tallier.countAsked(fitted->feature, verdict);
            }
            stats::Pair pair{own, indexOfItem(verdicts.items, anchor->second)};
            Verdicts::Source source{.trialOn = scale.id, .texts = {trial.ownText, trial.otherText}};
            if (!trial.wasFirst) {
                std::swap(pair.first, pair.second);
                std::ranges::reverse(source.texts);
            }
            append(verdicts, tallier, pair, scale.judge.value_or(Judge()), source);
        }
    }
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

Verdicts derive(Project& project, Judges which)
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
    for (const QString& name : readScaleNames(project)) {
        appendTrials(result, tallier, project, readScale(project, name).value_or(Scale()));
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

std::vector<std::vector<Encounter>> Verdicts::records(const Results& results) const
{
    std::vector<std::vector<Encounter>> all(items.size());
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        std::vector<Verdict> row(features.size());
        std::ranges::transform(evidence.verdicts, row.begin(),
                               [&](const auto& column) { return column[index]; });
        const auto [first, second] = evidence.pairs[index];
        for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)}) {
            const std::array<TextId, 2>& texts = sources[index].texts;
            const TextId otherText = texts.at(own == first ? 1 : 0);
            all[own].push_back(
                {evidence.judgeOf(index), own == first, results.overall.scores.at(other).value, row,
                 items[other].id,
                 otherText == TextId{} ? items[other].judgedText().value_or(TextId{}) : otherText,
                 texts.at(own == first ? 0 : 1)});
        }
    }
    for (const auto& [item, record] : std::views::zip(items, all)) {
        if (item.twinOf) {
            record = all[indexOfItem(items, *item.twinOf)];
        }
    }
    return all;
}

Verdicts deriveVerdicts(Project& project, Judges judges)
{
    Verdicts verdicts;
    project.transact([&] { verdicts = derive(project, judges); });
    return verdicts;
}

} // namespace pairmark
