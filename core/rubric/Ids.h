#pragma once

#include "core/items/Ids.h"
#include "core/judge/Ids.h"

namespace pairmark {

enum class ComparisonId : qint64 {};
enum class FeatureId : qint64 { Overall = 1 };
enum class QuestionId : qint64 {};
enum class WordingId : qint64 {};

} // namespace pairmark
