#pragma once

#include "core/store/Changes.h"

namespace pairmark {

/// A change to just these alters nothing but what feedbackInForce() gives.
inline const Columns feedbackColumns{"feedback", "approvals"};

void registerFeedback();

} // namespace pairmark
