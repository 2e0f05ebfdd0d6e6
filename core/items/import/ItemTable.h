#pragma once

#include "core/items/import/Incoming.h"
#include "core/items/import/SourceFiles.h"

#include <vector>

namespace pairmark {

/// One item for each row. Columns that the options do not name are found where that is clear;
/// otherwise the error names the candidates. The other columns become metadata.
std::vector<IncomingItem> readItemTable(const SourceFile& file, const ImportOptions& options,
                                        Monitor& monitor);

} // namespace pairmark
