#pragma once

#include "core/store/Changes.h"

namespace pairmark {

/// A change to just these alters nothing but what the items are called.
inline const Columns nameColumns{"items.name", "item_details.is_named_by_user"};

void registerItems();

} // namespace pairmark
