#pragma once

#include "core/store/Ids.h"

namespace pairmark {

enum class JudgeId : qint64 {};
enum class RequestId : qint64 {};

} // namespace pairmark
