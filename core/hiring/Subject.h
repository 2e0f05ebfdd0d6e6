#pragma once
#include "core/store/Changes.h"

namespace pairmark {

/// A change to just these alters nothing but what readCasework() and readRatings() give.
inline const Columns caseworkColumns{"decisions", "must_have_corrections", "panel_ratings"};

void registerHiring();

} // namespace pairmark
