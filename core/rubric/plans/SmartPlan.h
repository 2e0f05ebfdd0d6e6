#pragma once

#include "core/rubric/plans/ComparisonPlan.h"
#include "core/rubric/scores/Results.h"

/// Plans that look at the scores so far. They keep no state of their own, so a run can stop between
/// any two calls and go on later.
namespace pairmark {

/// The most comparisons that the smart plan may still add.
struct Outlook {
    qint64 open = 0;
    qint64 named = 0;
};

Outlook outlookOf(const History& history, const Settings& settings,
                  const std::optional<Results>& results);

/// The random comparisons that come before any score is looked at. Empty once they are planned.
ComparisonPlan openingRound(const History& history, const Settings& settings);

enum class Pace {
    Live,   ///< Many small rounds, each planned from the last.
    Batched ///< Two large ones, because each takes hours.
};

/// Named questions on the most informative pairs, with a few open ones so that further features can
/// turn up. Empty once the rubric is as reliable as wanted, or the budget is spent.
ComparisonPlan nextRound(const History& history, const Settings& settings, const Results& results,
                         Pace pace);

/// `perItem` more comparisons for each item, on just these features.
ComparisonPlan improvingRound(const History& history, const Settings& settings,
                              const Results& results, const std::vector<Feature>& features,
                              int perItem);

/// `perItem` more comparisons for each of just these items, on the overall score and the rubric.
ComparisonPlan settlingRound(const History& history, const Settings& settings,
                             const Results& results, const std::vector<ItemId>& items, int perItem);

} // namespace pairmark
