#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// The items whose texts, as they really went to the judge, kept their names, or hold their value
/// in one of these columns or a line that is labelled like it. `metadata` has one entry for each
/// item.
QStringList itemsTellingGroups(Project& project, const std::vector<Item>& items,
                               const std::vector<Metadata>& metadata, const QStringList& columns);

} // namespace pairmark
