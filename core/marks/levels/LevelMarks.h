#pragma once

#include "core/marks/Marks.h"

namespace pairmark {

/// Fills in the criteria and each item's levels, and makes its mark their sum. Where the user has
/// given overall marks and too few levels, those marks still set the others.
void addLevels(Marks& marks, Project& project, const Results& results, bool hasOverallExamples);

/// As pinCurve(). With no lines, they are let go.
void pinLevelLines(Project& project, const QString& scale, const Criteria& criteria,
                   const std::vector<MarkCurve>& lines);

} // namespace pairmark
