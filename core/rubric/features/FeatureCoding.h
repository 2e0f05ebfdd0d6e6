#pragma once

// A feature as a frozen scale keeps it.

#include "core/base/Json.h"
#include "core/rubric/features/Features.h"

namespace pairmark {

void to_json(Json& json, const Feature& feature);
void from_json(const Json& json, Feature& feature);

Json jsonOf(const std::vector<Level>& levels);
std::vector<Level> levelsIn(const Json& json);

} // namespace pairmark
