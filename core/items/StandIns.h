#pragma once

#include "core/items/Ids.h"

#include <unordered_map>

namespace pairmark {

/// Answers belong to texts. Of several items with the same text, the first stands in for all: it
/// alone is compared, and whatever was said of any of them counts for it. An item also stands in
/// for its own text as it was before a name was taken out.

/// Call this before the item gets another blinding of the same text.
void keepBlinding(Project& project, ItemId item);
/// Call this when it gets another text, or is to be judged with or without names instead.
void forgetBlindings(Project& project, ItemId item);

/// Works out who stands in for what. Items that were imported as pairs are never twins, because
/// each belongs to its pair.
void updateStandIns(Project& project);

/// For each text that a judge may have seen, the item that it counts for now.
std::unordered_map<TextId, ItemId> readStandIns(Project& project);

} // namespace pairmark
