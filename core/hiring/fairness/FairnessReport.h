#pragma once

#include "core/hiring/fairness/Impact.h"
#include "core/report/Report.h"

namespace pairmark {

/// How each group fared at each stage, and what the swap tests found. It names no candidate whose
/// group it gives.
void addFairness(Report& report, Project& project, const Selection& selection);

void writeImpacts(const Selection& selection, TableWriter& table);

} // namespace pairmark
