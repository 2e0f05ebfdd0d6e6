#pragma once

#include "core/store/Changes.h"

namespace pairmark {

/// A change to just these alters nothing but what deriveMarks() gives.
inline const Columns markColumns{"marking",      "examples",      "overrides",   "pinned_curves",
                                 "given_levels", "sampled_texts", "second_marks"};

void registerMarks();

} // namespace pairmark
