#pragma once

#include "core/judge/Pipeline.h"
#include "core/rubric/Settings.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// The items that have a text but no scores on the scale, apart from any that the provider refuses.
std::vector<Item> unplacedItems(Project& project, const Scale& scale);

/// Those of them that cannot take their scores from another with the same text.
std::vector<Item> itemsToCompareLate(Project& project, const Scale& scale);

/// Asks the judge about a few pairs of anchors again, and records how it did.
stats::Drift checkJudge(const Pipeline& pipeline, const Scale& scale);

/// The most texts that one call shows while these are scored on the scale.
int sizeOfTrials(Project& project, const Scale& scale, const std::vector<Item>& items,
                 const Settings& settings);

/// Ranks the unplaced items among anchors, in rounds that are each chosen in the light of the
/// answers so far, until each is known as well as the anchors or has been read `settings.perItem`
/// times. Its scores are then stored, and never change. If any answers are missing, this throws
/// after it has scored the other items.
void placeItems(const Pipeline& pipeline, const Scale& scale, const Settings& settings);

} // namespace pairmark
