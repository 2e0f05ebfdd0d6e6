#pragma once

#include "core/traits/Readings.h"

namespace pairmark {

/// The last stage. It drops the candidates that hold of too few of the items, selects among the
/// rest by the scorer's perplexity, and stores the result.
void selectTraits(const Pipeline& scorer, const std::vector<Trait>& candidates,
                  const TraitValues& checks, const std::vector<Item>& items,
                  const TraitSettings& settings);

} // namespace pairmark
