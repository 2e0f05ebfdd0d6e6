#pragma once

#include "core/intake/VerdictTable.h"

namespace pairmark {

/// A table of verdicts, or JSON Lines of open comparisons.
VerdictTable readVerdictFile(const QString& path, const QString& encoding, Monitor& monitor);

enum class VerdictAdmission { Added, Replaced, Unchanged };

/// Adds the table as one judge's work, with any items and features that it needs. No verdict counts
/// twice: the same table again changes nothing, and a changed file replaces its earlier version.
VerdictAdmission admitVerdicts(Project& project, const VerdictTable& table);

} // namespace pairmark
