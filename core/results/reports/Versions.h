#pragma once

#include "core/report/Report.h"
#include "core/results/reports/Parts.h"

namespace pairmark {

/// The scale in use beside the version that would replace it, with the items that would move most.
Report versionReport(const Cohort& frozen, const Cohort& next, const QString& nextName);

} // namespace pairmark
