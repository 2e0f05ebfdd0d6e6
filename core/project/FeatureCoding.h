#pragma once

// For this folder only: a feature as a frozen scale and the log of edits keep it.

#include "core/base/Json.h"
#include "core/project/Features.h"

namespace pairmark {

void to_json(Json& json, const Feature& feature);
void from_json(const Json& json, Feature& feature);

} // namespace pairmark
