#pragma once

#include "core/base/Json.h"

namespace pairmark {

/// The JSON object that a model gave as its answer, out of whatever thinking, sentences or code
/// fence stand around it. Nothing if there is none, or if there are different ones outside the
/// thinking.
std::optional<Json> unwrapAnswer(const QString& text);

} // namespace pairmark
