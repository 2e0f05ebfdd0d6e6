#pragma once

#include "core/store/Ids.h"

namespace pairmark {

enum class ItemId : qint64 {};

} // namespace pairmark
