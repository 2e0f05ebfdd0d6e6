#include "core/rubric/plans/History.h"

#include "core/base/Tr.h"
#include "core/items/Preferences.h"
#include "core/judge/batch/Batches.h"
#include "core/judge/requests/Requests.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

/// The features on which the question's verdicts would still count.
std::vector<FeatureId> stillNamedBy(const Question& question, const std::vector<Feature>& features)
{
    std::vector<FeatureId> ids;
    for (const Question::NamedFeature& named : question.features) {
        const auto feature = std::ranges::find(features, named.feature, &Feature::id);
        if (feature != features.end() && named.words == bindingWords(*feature)) {
            ids.push_back(named.feature);
        }
    }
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

} // namespace

const std::vector<stats::Pair>& History::pairsOn(FeatureId feature) const
{
    static const std::vector<stats::Pair> none;
    const auto found = pairsNaming.find(feature);
    return found == pairsNaming.end() ? none : found->second;
}

History readHistory(Project& project, const Settings& settings, const Judge& judge)
{
    History history{.items = readItems(project), .features = readFeatures(project)};
    std::erase_if(history.items, [](const Item& item) {
        return !item.judgedText() || item.twinOf || item.isRefused();
    });
    const bool mayWithdraw = readOpenBatches(project).empty(); // What is in a batch is paid for.
    struct Asked {
        bool isWithdrawn = false;
        std::vector<FeatureId> features;
    };
    std::map<QuestionId, Asked> questions;
    for (const Question& question : readQuestions(project)) {
        if (readJudge(project, question.judge) == judge
            && readText(project, question.context) == settings.task) {
            const bool isWithdrawn =
                mayWithdraw && isOutdated(question, history.features, settings);
            questions[question.id] = {isWithdrawn, stillNamedBy(question, history.features)};
            history.isInUse = history.isInUse && question.isInUse;
            if (isWithdrawn) {
                history.withdrawn.push_back(question.id);
            }
        }
    }
    forEachCurrentComparison(project, [&](const Comparison& comparison) {
        const auto found = questions.find(comparison.question);
        if (found == questions.end() || (!comparison.verdicts && found->second.isWithdrawn)) {
            return;
        }
        const stats::Pair pair{indexOfItem(history.items, comparison.first),
                               indexOfItem(history.items, comparison.second)};
        if (pair.first < 0 || pair.second < 0) {
            return;
        }
        history.pairs.push_back(pair);
        history.unanswered +=
            comparison.verdicts || isRefused(project, comparison.request.value_or(RequestId{})) ? 0
                                                                                                : 1;
        for (const FeatureId feature : found->second.features) {
            history.pairsNaming[feature].push_back(pair);
        }
    });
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
               ? QStringList{feature.description, feature.low, feature.high}.join(u'\n')
               : QString();
}

} // namespace pairmark
