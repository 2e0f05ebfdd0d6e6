#pragma once

#include "core/hiring/Selection.h"
#include "core/store/Exports.h"

namespace pairmark {

/// The list and those near it, how each group fared, and what was assessed.
Report shortlistReport(Project& project, const Selection& selection);

/// Every candidate who is not left out. Only an audit may add columns of groups.
void writeCandidates(const Selection& selection, const QStringList& groups, TableWriter& table);

/// That report, and that table without groups.
Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor);

} // namespace pairmark
