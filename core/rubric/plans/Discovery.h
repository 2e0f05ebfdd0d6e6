#pragma once

#include "core/rubric/plans/ComparisonPlan.h"

/// The smart plan's open comparisons, in which the judge says what the features are.
namespace pairmark {

/// How many are due before anything is asked by name: a first few, and then more for as long as
/// they keep turning up something new.
qint64 openCallsDue(const History& history, const Settings& settings);

/// How many go with a round of this many rankings, in case a rare feature has been missed.
qint64 openCallsBeside(const History& history, qint64 rankings);

/// On random pairs of the items that have been read least.
void addOpenCalls(ComparisonPlan& plan, const History& history, qint64 calls, int seed);

} // namespace pairmark
