#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// For each name of a class list, the position of that person's item, or -1. An item goes by its
/// name or, if it has none, by its file's name, its heading and its sign-off. One that fits two
/// people goes to neither, and nor does a person whom two items fit get either.
std::vector<int> matchClassList(Project& project, const std::vector<Item>& items,
                                const QStringList& names);

} // namespace pairmark
