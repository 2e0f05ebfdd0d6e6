#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// Frees the identifier and the name of an item whose parts are about to go to others.
void vacate(Project& project, const Item& item);
/// Then deletes it. If answers or marks refer to it, it stays, left out, until a successor is
/// erased.
void retire(Project& project, ItemId item, const std::vector<ItemId>& successors);

bool isFormerItem(Project& project, ItemId item);
/// These, and the former items that they took parts from.
std::vector<ItemId> withFormerItems(Project& project, std::vector<ItemId> items);

} // namespace pairmark
