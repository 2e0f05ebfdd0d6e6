#pragma once

#include "core/rubric/plans/ComparisonPlan.h"
#include "core/rubric/scores/Results.h"

/// Plans that look at the scores so far. They keep no state of their own, so a run can stop between
/// any two calls and go on later.
namespace pairmark {

/// The most that the smart plan may still add.
struct Outlook {
    Amount open;
    Amount named;
    qint64 leastReadings = 0; ///< What it takes if the judge is a capable one.
    bool isOptional = false;  ///< Whether it is all for decisions in doubt.
};

/// `doubts`, here and below, are as from doubtsAboutDecisions().
Outlook outlookOf(const History& history, const Settings& settings,
                  const std::optional<Results>& results, const std::vector<double>& doubts);

/// The comparisons that come before any score is looked at. Empty once they are planned.
ComparisonPlan openingRound(const History& history, const Settings& settings);

enum class Pace {
    Live,   ///< Small rounds, each planned from the last.
    Batched ///< Few large ones, because each takes hours.
};

/// Rankings of the whole pile until the rubric is as reliable as wanted, and then of the items in
/// doubt. Empty once more would change nothing, or the budget is spent.
ComparisonPlan nextRound(const History& history, const Settings& settings, const Results& results,
                         const std::vector<double>& doubts, Pace pace);

/// `perItem` more readings of each item, on just these features.
ComparisonPlan improvingRound(const History& history, const Settings& settings,
                              const Results& results, const std::vector<Feature>& features,
                              int perItem);

/// `perItem` more readings of each of just these items, on the overall score and the rubric.
ComparisonPlan settlingRound(const History& history, const Settings& settings,
                             const Results& results, const std::vector<ItemId>& items, int perItem);

} // namespace pairmark
