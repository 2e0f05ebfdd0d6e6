#pragma once

#include "core/items/Items.h"
#include "core/rubric/Settings.h"
#include "core/rubric/features/Features.h"
#include "core/stats/Evidence.h"

#include <map>

namespace pairmark {

/// What one judge has been, or will be, asked for the project's task.
struct History {
    std::vector<Item>
        items; ///< Those that are compared: no twins, and none refused. Pairs index this.
    std::vector<Feature> features;
    std::map<FeatureId, std::vector<stats::Pair>>
        pairsNaming; ///< Open comparisons name the overall score.
    std::vector<stats::Pair> pairs;
    /// Items that were imported as pairs, the earlier one first, and what each pair responds to.
    std::vector<stats::Pair> partners;
    std::map<stats::Pair, TextId> contexts;

    qint64 unanswered = 0;
    bool isInUse =
        true; ///< Whether the scores rest on it now, and not on another judge's or task's.

    /// Questions whose unanswered comparisons are no longer wanted, and are not counted here: fewer
    /// are asked for than were planned, or their features have been dropped.
    std::vector<QuestionId> withdrawn;

    const std::vector<stats::Pair>& pairsOn(FeatureId feature) const;
};

History readHistory(Project& project, const Settings& settings, const Judge& judge);

/// Whether it is worth a question, and fit for one.
bool mayBeAskedAbout(const Feature& feature);

/// The features that the user added, and that may be asked about.
std::vector<Feature> ownFeatures(const History& history);

/// What a question must have been asked in for its verdicts on the feature to count. Empty where
/// any words will do.
QString bindingWords(const Feature& feature);

} // namespace pairmark
