#pragma once

#include "core/items/Ids.h"

#include <QString>

#include <map>

namespace pairmark {

/// The items that the provider will not read, each with the cause that it gave. A refusal is of a
/// request, which holds several texts; it is put down to an item that has had several, and more of
/// them than answers.
std::map<ItemId, QString> readRefusedItems(Project& project);

/// A refusal comes in many forms. Where every request about an item fails while the judge answers
/// most others, this takes those failures for refusals.
void recogniseRefusals(Project& project);

} // namespace pairmark
