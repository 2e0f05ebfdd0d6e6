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
    if (!feature.levels.empty()) {
        json["levels"] = jsonOf(feature.levels);
    }
    if (feature.needsApproval) {
        json["approval"] = Json::array({feature.approval.by, feature.approval.time});
    }
}

void from_json(const Json& json, Feature& feature)
{
    forEachField(feature, [&](const char* name, auto& field) { json.at(name).get_to(field); });
    feature.levels = levelsIn(valueAt(json, "/levels"));
    feature.needsApproval = json.contains("approval");
    feature.approval = {stringAt(json, "/approval/0"), stringAt(json, "/approval/1")};
}

Json jsonOf(const std::vector<Level>& levels)
{
    Json json = Json::array();
    for (const auto& [name, descriptor, worth] : levels) {
        json.push_back(Json::array({name, descriptor, worth}));
    }
    return json;
}

std::vector<Level> levelsIn(const Json& json)
{
    std::vector<Level> levels;
    levels.reserve(json.size());
    for (const Json& each : json) {
        levels.push_back(
            {stringAt(each, "/0"), stringAt(each, "/1"), numberAt(each, "/2").value_or(0)});
    }
    return levels;
}

} // namespace pairmark
