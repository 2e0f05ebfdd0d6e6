#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Incoming.h"

namespace pairmark {

/// Where the texts are applications, makes one item of all that each person has handed in, now or
/// before, and notes the kinds of part in the project. Other texts come back as they are.
std::vector<IncomingItem> gatherPeople(Project& project, std::vector<IncomingItem> incoming,
                                       bool replace, Monitor& monitor);

/// The stored item, to be admitted again with these parts.
IncomingItem withParts(Project& project, const Item& item, ItemParts parts);
/// Its stored parts, or else its one text as a part.
ItemParts partsOf(Project& project, const Item& item);

} // namespace pairmark
