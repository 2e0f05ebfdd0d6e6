#pragma once

#include "core/judge/Pipeline.h"
#include "core/traits/Traits.h"

namespace pairmark {

/// [trait][item]
using TraitValues = std::vector<std::vector<qint8>>;

TraitValues readValues(Project& project, const std::vector<Trait>& traits, Reading reading,
                       const std::vector<Item>& items);

/// Passages: TRAITS, perhaps CONTEXT, TEXT.
Prompt readingPrompt(Reading reading, int traitCount);
qint64 countMissingCalls(const TraitValues& values, int perCall);

/// Has the judge check or rate the items on the traits, where it has not yet. All must have a text.
/// Ratings need describeExtremes() first.
TraitValues takeReadings(const Pipeline& pipeline, const std::vector<Trait>& traits,
                         Reading reading, const std::vector<Item>& items, int perCall);

/// Fills in `low` and `high` where they are missing.
void describeExtremes(const Pipeline& pipeline, std::vector<Trait>& traits, int perCall);

} // namespace pairmark
