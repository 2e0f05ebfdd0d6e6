#pragma once

#include "core/judge/Pipeline.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// The items that have a text but no scores on the scale, apart from any that the provider refuses.
std::vector<Item> unplacedItems(Project& project, const Scale& scale);

/// Those of them that cannot take their scores from another with the same text.
std::vector<Item> itemsToCompareLate(Project& project, const Scale& scale);

/// Asks the judge about a few pairs of anchors again, and records how it did.
stats::Drift checkJudge(const Pipeline& pipeline, const Scale& scale);

/// Compares each unplaced item with `perItem` anchors, two at a time, each pair chosen in the light
/// of the answers so far. An item's scores are stored once all its answers are in, and never
/// change. If any are missing, this throws after it has scored the other items.
void placeItems(const Pipeline& pipeline, const Scale& scale, int perItem);

} // namespace pairmark
