#pragma once

#include "core/feedback/Inspections.h"
#include "core/marks/Cohort.h"

namespace pairmark {

/// The class report. Where the rubric has levels, its first page says what to reteach: the counts
/// at each level, the commonest faults, a strong example of each criterion, and who shares a next
/// step.
Report teachersReport(const Cohort& cohort, const Inspections& inspections);

} // namespace pairmark
