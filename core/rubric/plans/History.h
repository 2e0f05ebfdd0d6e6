#pragma once

#include "core/items/Items.h"
#include "core/rubric/Settings.h"
#include "core/rubric/features/Features.h"
#include "core/stats/Evidence.h"

#include <map>
#include <set>

namespace pairmark {

/// Of comparisons.
struct Amount {
    qint64 calls = 0;
    qint64 readings = 0;

    Amount& operator+=(const Amount& more)
    {
        calls += more.calls;
        readings += more.readings;
        return *this;
    }
};

/// What one judge has been, or will be, asked for the project's task.
struct History {
    std::vector<Item>
        items; ///< Those that are compared: no twins, and none refused. Lineups index this.
    std::vector<Feature> features;
    std::vector<stats::Lineup> lineups;
    /// Positions among those. Open comparisons name the overall score.
    std::map<FeatureId, std::vector<int>> naming;
    qint64 openCalls = 0;
    /// While all are open and grouped: the share of the citations that are left over, or alone in a
    /// feature.
    double strayShare = 0;
    /// The most items that this judge is to be shown at once.
    int rankingSize = 2;
    /// Items that were imported as pairs, the earlier one first, and what each pair responds to.
    std::vector<stats::Pair> partners;
    std::map<stats::Pair, TextId> contexts;

    Amount unansweredOpen;
    Amount unansweredNamed;
    bool isInUse =
        true; ///< Whether the scores rest on it now, and not on another judge's or task's.

    /// Questions whose unanswered comparisons are no longer wanted, and are not counted here: fewer
    /// are asked for than were planned, or their features have been dropped.
    std::vector<QuestionId> withdrawn;

    /// Likewise those with unanswered comparisons of more than `rankingSize`, for just these.
    std::set<QuestionId> oversized;

    qint64 unanswered() const { return unansweredOpen.calls + unansweredNamed.calls; }
    const std::vector<int>& callsOn(FeatureId feature) const;
    /// The comparisons of just two.
    std::vector<stats::Pair> pairsOn(FeatureId feature) const;
    qint64 readingsOn(FeatureId feature) const;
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
