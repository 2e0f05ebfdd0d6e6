#pragma once

#include "core/marks/Cohort.h"

namespace pairmark {

/// For the teacher: the marks and their spread, the rubric, and the log of overrides.
Report classReport(const Cohort& cohort);

/// Every item's mark, from the highest score down.
Report::Grid marksGrid(const Cohort& cohort);

/// Every item's levels, and the mark that they add up to. A doubtful level has a question mark.
Report::Grid levelsGrid(const Cohort& cohort);
QString levelCell(const Criterion& criterion, const LevelCell& cell);

enum class MarkColumn { Label, Points, Range, Score, Note };
QStringList markHeadings();
QString markCell(const Results& results, const Marks& marks, std::size_t item, MarkColumn column);

} // namespace pairmark
