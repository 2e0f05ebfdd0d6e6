#pragma once

#include "core/project/Concerns.h"
#include "core/project/Items.h"

namespace pairmark {

/// A word or two for each kind of concern, such as "hidden text, duplicate".
QString flagLabels(const Item& item);

/// What was found, and what became of it.
QString concernSentence(const Concern& concern);

} // namespace pairmark
