#pragma once

#include "core/rubric/scores/Results.h"

namespace pairmark {

/// What feedback speaks of where the rubric has no levels.
struct Focus {
    std::vector<const Feature*> strongest;
    std::vector<const Feature*> weakest;
};

/// By the item's own profile on the features that count, so that every writer has strengths and
/// next steps.
Focus focusOf(const Results& results, std::size_t item);

} // namespace pairmark
