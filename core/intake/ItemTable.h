#pragma once

#include "core/intake/Incoming.h"

#include <vector>

namespace pairmark {

/// One item for each row. Columns that the options do not name are found where that is clear;
/// otherwise the error names the candidates.
std::vector<IncomingItem> readItemTable(const QString& path, const ImportOptions& options);

} // namespace pairmark
