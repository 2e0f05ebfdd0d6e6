#include "core/feedback/Inspections.h"

#include "core/base/Json.h"
#include "core/store/Query.h"

namespace pairmark {
namespace {

constexpr StoredNames<Inspection::Alarm, 3> alarmNames{{"none", "refused", "risk"}};

/// Of one item, or of all. A body is far larger than the rest.
Inspections inspectionsOf(Project& project, std::optional<ItemId> item, bool readsBodies)
{
    Inspections all;
    Query query(project,
                R"(SELECT item, signature, alarm, passage, iif(?1, body, '[]')
                   FROM inspections AS i JOIN items ON id = item AND items.text = i.text
                   WHERE item BETWEEN ifnull(?2, 0) AND ifnull(?2, 1e18))",
                readsBodies, item);
    while (query.next()) {
        Inspection& inspection = all[query.get<ItemId>(0)];
        const Json body = parseJson(query.get<QByteArray>(4)).value_or(Json());
        inspection = {query.get<QByteArray>(1), alarmNames.parse(query.get<std::string>(2)),
                      query.get<QString>(3), stringAt(body, "/0"), stringAt(body, "/1")};
        for (const Json& each : valueAt(body, "/2")) {
            Inspection::Point& point = inspection.points.emplace_back(
                FeatureId(qint64(numberAt(each, "/0").value_or(0))), stringAt(each, "/1"),
                stringAt(each, "/2"), stringAt(each, "/3"), stringAt(each, "/4"));
            for (const Json& step : valueAt(each, "/5")) {
                point.steps[stringAt(step, "/0")] = stringAt(step, "/1");
            }
        }
    }
    return all;
}

} // namespace

const Inspection::Point& Inspection::pointOn(FeatureId feature) const
{
    static const Point none;
    const auto found = std::ranges::find(points, feature, &Point::feature);
    return found == points.end() ? none : *found;
}

Inspections readInspections(Project& project)
{
    return inspectionsOf(project, std::nullopt, true);
}

Inspections readAlarms(Project& project)
{
    return inspectionsOf(project, std::nullopt, false);
}

std::optional<Inspection> readInspection(Project& project, ItemId item)
{
    const Inspections found = inspectionsOf(project, item, true);
    return found.empty() ? std::nullopt : std::optional(found.begin()->second);
}

void storeInspection(Project& project, const Item& item, const Inspection& inspection)
{
    Json points = Json::array();
    for (const auto& [feature, quote, comment, fault, faultQuote, steps] : inspection.points) {
        Json byLevel = Json::array();
        for (const auto& [level, step] : steps) {
            byLevel.push_back(Json::array({level, step}));
        }
        points.push_back(
            Json::array({qint64(feature), quote, comment, fault, faultQuote, byLevel}));
    }
    Query(project, "INSERT OR REPLACE INTO inspections VALUES (?, ?, ?, ?, ?, ?)", item.id,
          item.text, inspection.signature, alarmNames.of(inspection.alarm), inspection.passage,
          Json::array({inspection.opening, inspection.nextStepWords, points}).dump())
        .run();
}

} // namespace pairmark
