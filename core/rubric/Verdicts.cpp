#include "core/rubric/Verdicts.h"

#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Preferences.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/History.h"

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
        return !question.isInUse
               && (judges == Judges::InUse || readText(project, question.context) != task);
    });
    return questions;
}

Verdicts derive(Project& project, Judges which)
{
    const std::vector<Feature> all = readFeatures(project);
    Verdicts result{.items = readItems(project),
                    .features = all,
                    .hasPreferences = !readPreferences(project).empty()};
    std::erase_if(result.features,
                  [](const Feature& feature) { return feature.mergedInto.has_value(); });
    result.evidence.itemCount = int(result.items.size());
    result.evidence.verdicts.resize(result.features.size());

    const std::vector<Question> questions = questionsOf(project, which);
    const std::vector<SortedCitation> citations = readCitations(project);
    Tallier tallier(all, result.features);
    std::vector<JudgeId> judges;
    forEachCurrentComparison(project, [&](const Comparison& comparison) {
        const auto question = std::ranges::find(questions, comparison.question, &Question::id);
        const stats::Pair pair{indexOfItem(result.items, comparison.first),
                               indexOfItem(result.items, comparison.second)};
        if (!comparison.verdicts || question == questions.end() || pair.first < 0
            || pair.second < 0) {
            return;
        }
        tallier.countNamed(*question, *comparison.verdicts);
        if (question->isOpen) {
            tallier.countCited(std::ranges::equal_range(citations, comparison.id, {},
                                                        &SortedCitation::comparison));
        }
        if (std::ranges::find(judges, question->judge) == judges.end()) {
            judges.push_back(question->judge);
        }
        result.evidence.judges.push_back(
            int(std::ranges::find(judges, question->judge) - judges.begin()));
        result.evidence.pairs.push_back(pair);
        tallier.flushInto(result.evidence);
    });
    for (const JudgeId id : judges) {
        result.judges.push_back(readJudge(project, id));
    }
    result.evidence.judgeCount = int(judges.size());
    return result;
}

} // namespace

void Verdicts::keepJudges(const std::function<bool(const Judge&)>& isKept)
{
    std::vector<Judge> kept;
    std::vector<int> places;
    for (const Judge& judge : judges) {
        places.push_back(isKept(judge) ? int(kept.size()) : -1);
        if (places.back() >= 0) {
            kept.push_back(judge);
        }
    }
    const auto filter = [&, owners = evidence.judges](auto& column) {
        std::erase_if(column,
                      [&](const auto& cell) { return places[owners[&cell - column.data()]] < 0; });
    };
    std::ranges::for_each(evidence.verdicts, filter);
    filter(evidence.pairs);
    filter(evidence.judges);
    std::ranges::transform(evidence.judges, evidence.judges.begin(),
                           [&](int judge) { return places[judge]; });
    evidence.judgeCount = int(kept.size());
    judges = std::move(kept);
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
            all[own].push_back({evidence.judgeOf(index), own == first,
                                results.overall.scores.at(other).value, row, items[other].id,
                                items[other].judgedText().value_or(TextId{})});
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
