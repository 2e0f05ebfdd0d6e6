#pragma once

#include "core/items/Items.h"
#include "core/rubric/Settings.h"

namespace pairmark {

inline constexpr int largestRanking = 6;

/// How many of these texts the judge can be shown at once, from 2 up. It is held down by their
/// length, by the model's context, and by rankings that the judge has failed to give in due form.
int rankingSizeFor(Project& project, const std::vector<Item>& items, const Settings& settings,
                   const Judge& judge);

} // namespace pairmark
