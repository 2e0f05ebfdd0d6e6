#include "core/project/FeatureCoding.h"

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
    visit("is_removed", feature.isRemoved);
}

template <typename T>
Json packed(const T& field)
{
    return field;
}

template <typename T>
Json packed(const std::optional<T>& field)
{
    return field ? Json(*field) : Json();
}

template <typename T>
void unpack(const Json& json, T& field)
{
    json.get_to(field);
}

template <typename T>
void unpack(const Json& json, std::optional<T>& field)
{
    field = json.is_null() ? std::nullopt : std::optional(json.get<T>());
}

} // namespace

void to_json(Json& json, const Feature& feature)
{
    forEachField(feature, [&](const char* name, const auto& field) { json[name] = packed(field); });
}

void from_json(const Json& json, Feature& feature)
{
    forEachField(feature, [&](const char* name, auto& field) { unpack(json.at(name), field); });
}

} // namespace pairmark
