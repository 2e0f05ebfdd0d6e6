#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// Flags the items that lack a judged part, and those that may be one person's.
Concerns doubtsAboutPeople(Project& project, const std::vector<Item>& items);

/// The two are not asked about again.
void noteDistinctPeople(Project& project, ItemId first, ItemId second);

} // namespace pairmark
