#include "core/rubric/plans/History.h"

#include "core/base/Tr.h"
#include "core/items/Preferences.h"
#include "core/judge/batch/Batches.h"
#include "core/judge/requests/Requests.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/features/Grouping.h"
#include "core/rubric/plans/RankingSize.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

/// The features on which the question's verdicts would still count, and any that they are merged
/// into.
std::vector<FeatureId> stillNamedBy(const Question& question, const std::vector<Feature>& features)
{
    std::vector<FeatureId> ids;
    for (const Question::NamedFeature& named : question.features) {
        const auto feature = std::ranges::find(features, named.feature, &Feature::id);
        if (feature != features.end()
            && (named.words.isEmpty() || named.words == bindingWords(*feature))) {
            ids.push_back(named.feature);
            ids.push_back(rootOf(features, named.feature));
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

bool isOutdated(const Question& question, const std::vector<Feature>& features,
                const Settings& settings)
{
    const auto isWanted = [&](FeatureId id) {
        return mayBeAskedAbout(*std::ranges::find(features, id, &Feature::id));
    };
    return question.perItem > settings.perItem || (question.isOpen && !settings.plan.discovers)
           || std::ranges::none_of(stillNamedBy(question, features), isWanted);
}

double strayShareOf(Project& project)
{
    const std::vector<Wording> wordings = readWordings(project);
    std::map<FeatureId, int> timesCited;
    double all = 0;
    double stray = 0;
    for (const Wording& wording : wordings) {
        all += wording.timesCited;
        stray +=
            wording.meanings.empty() && wording.proposals < placedByUser ? wording.timesCited : 0;
        for (const Meaning& meaning : wording.meanings) {
            timesCited[meaning.feature] += wording.timesCited;
        }
    }
    return (stray + double(std::ranges::count(timesCited | std::views::values, 1)))
           / std::max(all, 1.0);
}

void addPartners(History& history, Project& project)
{
    for (const auto& [preferred, rejected, context] : readPreferences(project)) {
        const stats::Pair pair{indexOfItem(history.items, std::min(preferred, rejected)),
                               indexOfItem(history.items, std::max(preferred, rejected))};
        if (pair.first >= 0 && pair.second >= 0) {
            history.partners.push_back(pair);
            if (context) {
                history.contexts[pair] = *context;
            }
        }
    }
}

stats::Lineup lineupAmong(const std::vector<Item>& items, const Comparison& comparison)
{
    stats::Lineup lineup;
    for (const Comparison::Reading& reading : comparison.readings) {
        lineup.push_back(indexOfItem(items, reading.item));
    }
    return lineup;
}

struct Asked {
    bool isWithdrawn = false;
    bool isOpen = false;
    std::vector<FeatureId> features;
};

/// Those that this judge was asked about this task. The history learns which are withdrawn.
std::map<QuestionId, Asked> noteQuestions(History& history, Project& project,
                                          const Settings& settings, const Judge& judge,
                                          bool mayWithdraw)
{
    std::map<QuestionId, Asked> questions;
    for (const Question& question : readQuestions(project)) {
        if (readJudge(project, question.judge) == judge
            && readText(project, question.context) == settings.task) {
            const bool isWithdrawn =
                mayWithdraw && isOutdated(question, history.features, settings);
            questions[question.id] = {isWithdrawn, question.isOpen,
                                      stillNamedBy(question, history.features)};
            history.isInUse = history.isInUse && question.isInUse;
            if (isWithdrawn) {
                history.withdrawn.push_back(question.id);
            }
        }
    }
    return questions;
}

} // namespace

const std::vector<int>& History::callsOn(FeatureId feature) const
{
    static const std::vector<int> none;
    const auto found = naming.find(feature);
    return found == naming.end() ? none : found->second;
}

std::vector<stats::Pair> History::pairsOn(FeatureId feature) const
{
    std::vector<stats::Pair> pairs;
    for (const int call : callsOn(feature)) {
        if (lineups[call].size() == 2) {
            pairs.push_back({lineups[call].front(), lineups[call].back()});
        }
    }
    return pairs;
}

qint64 History::readingsOn(FeatureId feature) const
{
    return std::ranges::fold_left(callsOn(feature), qint64(0), [this](qint64 sum, int call) {
        return sum + std::ssize(lineups[call]);
    });
}

History readHistory(Project& project, const Settings& settings, const Judge& judge)
{
    History history{.items = readItems(project), .features = readFeatures(project)};
    std::erase_if(history.items, [](const Item& item) {
        return !item.judgedText() || item.twinOf || item.isRefused();
    });
    history.rankingSize = rankingSizeFor(project, history.items, settings, judge);
    const bool mayWithdraw = readOpenBatches(project).empty(); // What is in a batch is paid for.
    const std::map<QuestionId, Asked> questions =
        noteQuestions(history, project, settings, judge, mayWithdraw);
    forEachCurrentComparison(project, [&](const Comparison& comparison) {
        const auto found = questions.find(comparison.question);
        if (found == questions.end() || (!comparison.verdicts && found->second.isWithdrawn)) {
            return;
        }
        if (!comparison.verdicts && mayWithdraw
            && std::ssize(comparison.readings) > history.rankingSize
            && !isRefused(project, comparison.request.value_or(RequestId{}))) {
            history.oversized.insert(comparison.question);
            return;
        }
        stats::Lineup lineup = lineupAmong(history.items, comparison);
        const bool isWhole = std::erase(lineup, stats::absent) == 0;
        if (lineup.size() < 2 || (!isWhole && !comparison.verdicts)) {
            return;
        }
        if (!comparison.verdicts && !isRefused(project, comparison.request.value_or(RequestId{}))) {
            (found->second.isOpen ? history.unansweredOpen : history.unansweredNamed) +=
                {1, std::ssize(lineup)};
        }
        history.openCalls += found->second.isOpen ? 1 : 0;
        for (const FeatureId feature : found->second.features) {
            history.naming[feature].push_back(int(history.lineups.size()));
        }
        history.lineups.push_back(std::move(lineup));
    });
    if (history.openCalls == std::ssize(history.lineups) && history.isInUse
        && history.unanswered() == 0 && !needsGrouping(project)) {
        history.strayShare = strayShareOf(project);
    }
    addPartners(history, project);
    return history;
}

bool mayBeAskedAbout(const Feature& feature)
{
    return feature.origin != Feature::Origin::Imported && feature.choice != Feature::Choice::Drop
           && !feature.mergedInto && !feature.isBarred();
}

std::vector<Feature> ownFeatures(const History& history)
{
    std::vector<Feature> features = history.features;
    std::erase_if(features, [](const Feature& feature) {
        return feature.origin != Feature::Origin::Added || !mayBeAskedAbout(feature);
    });
    return features;
}

QString bindingWords(const Feature& feature)
{
    // A discovered feature is defined by its citations, and an added one by nothing but its words.
    return feature.origin == Feature::Origin::Added
               ? QStringList{feature.description, feature.low,
                             feature.high + descriptorsOf(feature.levels)}
                     .join(u'\n')
               : QString();
}

} // namespace pairmark
