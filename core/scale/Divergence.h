#pragma once

#include "core/rubric/scores/Results.h"

#include <functional>

namespace pairmark {

using LiveResults = std::function<std::optional<Results>()>;

/// Tells the results of the scale in use how the live fit has moved on from them. Scoring late
/// items on it is no change. The answer is a Cache, so the live fit is seldom asked for.
void noteDivergence(Project& project, Results& frozen, const LiveResults& readLive);

void registerDivergence();

} // namespace pairmark
