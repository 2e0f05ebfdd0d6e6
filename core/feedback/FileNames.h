#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// One for each item's sheet, without an ending: fit for any file system, and all different even
/// where letter case is ignored.
QStringList sheetNamesOf(const std::vector<Item>& items);

/// The name by which the platform that the item came from knows a file of feedback for it. Empty
/// unless that is Canvas or Moodle, which take an archive of them.
QString uploadNameOf(Project& project, const Item& item);

} // namespace pairmark
