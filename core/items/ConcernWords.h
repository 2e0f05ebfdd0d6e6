#pragma once

#include "core/items/Concerns.h"
#include "core/items/Items.h"

namespace pairmark {

/// A word or two for each kind of concern, such as "hidden text, duplicate".
QString flagLabels(const Item& item);

/// What was found, and what became of it.
QString concernSentence(const Concern& concern);

} // namespace pairmark
