#pragma once

#include "core/base/Monitor.h"
#include "core/base/TableRow.h"

namespace pairmark {

/// A header row of every key, then a row for each object: one to a line, or all in one array.
/// Nested keys are joined by dots, a list's values by commas, and numbers keep their spelling.
std::vector<TableRow> readJsonLines(const QByteArray& utf8, ProgressMeter& meter);

} // namespace pairmark
