#pragma once

#include "core/base/Monitor.h"
#include "core/results/reports/Parts.h"

/// From scores to marks. Items go by identifier or name, and marks as
/// the user typed them.
namespace pairmark::workflow {

/// Of the scores to hand out.
Cohort readCohort(Project& project, Monitor& monitor);

/// Checks and stores it. A boundary may name an item, as the weakest that earns that mark.
void saveMarking(Project& project, Marking marking, Monitor& monitor);

/// With an empty mark, the item is no longer an example.
void giveMark(Project& project, const QString& item, const QString& mark);
/// With an empty mark, the override is withdrawn. Either way it needs a reason, and is logged.
void overrideMark(Project& project, const QString& item, const QString& mark, const QString& reason,
                  Monitor& monitor);

/// Throws if a mark that the user gave lies outside the marking's range.
void requireMarksInRange(Project& project);

} // namespace pairmark::workflow
