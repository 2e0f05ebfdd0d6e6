#include "core/rubric/features/FeatureCoding.h"

namespace pairmark {
namespace {

/// Calls `visit` with each field and its name.
void forEachField(auto& feature, const auto& visit)
{
    visit("id", feature.id);
    visit("origin", feature.origin);
    visit("name", feature.name);
    visit("description", feature.description);
    visit("low", feature.low);
    visit("high", feature.high);
    visit("protected_attribute", feature.protectedAttribute);
    visit("choice", feature.choice);
    visit("weight", feature.weight);
    visit("merged_into", feature.mergedInto);
}

} // namespace

void to_json(Json& json, const Feature& feature)
{
    forEachField(feature, [&](const char* name, const auto& field) { json[name] = field; });
}

void from_json(const Json& json, Feature& feature)
{
    forEachField(feature, [&](const char* name, auto& field) { json.at(name).get_to(field); });
}

} // namespace pairmark
