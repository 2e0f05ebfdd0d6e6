#pragma once

#include "core/rubric/import/VerdictTable.h"

namespace pairmark {

/// JSON Lines of a judge's answers, each with "first", "second" and the criteria that it cited.
/// Nothing if the file is some other kind of table.
std::optional<VerdictTable> readOpenComparisons(const QString& path, const QString& encoding);

} // namespace pairmark
