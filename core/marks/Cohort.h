#pragma once

#include "core/base/Monitor.h"
#include "core/marks/Marks.h"
#include "core/report/Report.h"

namespace pairmark {

/// What the reports about marked work are made from.
struct Cohort {
    QString task;
    Results results;
    Marks marks;
};

Cohort cohortOf(Project& project, Results results);

/// Of the scores to hand out. Before there are any, it has just the marks that the user gave.
Cohort readCohort(Project& project, Monitor& monitor);

/// Such as "17 out of 20 (85%, B)".
QString fullMarkText(const MarkScheme& scheme, double points);

/// Of one item, without the reasons, or with none of all.
Report::Grid overridesGrid(const Cohort& cohort, std::optional<ItemId> item = {});

} // namespace pairmark
