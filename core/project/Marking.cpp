#include "core/project/Marking.h"

#include "core/base/Json.h"
#include "core/project/Query.h"

namespace pairmark {
namespace {

constexpr StoredNames<Marking::Method, 3> methods{{"examples", "boundaries", "distribution"}};

void forEachCurveField(auto& curve, const auto& visit)
{
    visit("knots", curve.knots);
    visit("floor", curve.floor);
    visit("ceiling", curve.ceiling);
    visit("centre", curve.centre);
    visit("level_variance", curve.levelVariance);
    visit("slope_variance", curve.slopeVariance);
}

} // namespace

Marking readMarking(Project& project)
{
    Marking marking;
    if (Query query(project, "SELECT min, max, step, letters, rule, method FROM marking");
        query.next()) {
        query.into(marking.min, marking.max, marking.step, marking.letters, marking.rule);
        marking.method = methods.parse(query.get<std::string>(5));
    }
    return marking;
}

void writeMarking(Project& project, const Marking& marking)
{
    Marking before = readMarking(project);
    // Letters only label a line through examples.
    before.letters = marking.method == Marking::Method::Examples ? marking.letters : before.letters;
    if (marking != before) {
        Query(project, "DELETE FROM pinned_curves").run();
    }
    Query(project, "INSERT OR REPLACE INTO marking VALUES (1, ?, ?, ?, ?, ?, ?)", marking.min,
          marking.max, marking.step, marking.letters, methods.of(marking.method), marking.rule)
        .run();
}

void pinCurve(Project& project, const QString& scale, const std::optional<MarkCurve>& curve)
{
    if (!curve) {
        Query(project, "DELETE FROM pinned_curves WHERE scale = ?", scale).run();
        return;
    }
    Json json;
    forEachCurveField(*curve, [&](const char* name, const auto& field) { json[name] = field; });
    Query(project, "INSERT OR REPLACE INTO pinned_curves VALUES (?, ?)", scale, jsonText(json))
        .run();
}

std::optional<MarkCurve> readPinnedCurve(Project& project, const QString& scale)
try {
    const auto stored = Query(project, "SELECT curve FROM pinned_curves WHERE scale = ?", scale)
                            .first<QByteArray>();
    if (!stored) {
        return std::nullopt;
    }
    const Json json = parseJson(*stored).value_or(Json());
    MarkCurve curve;
    forEachCurveField(curve, [&](const char* name, auto& field) { json.at(name).get_to(field); });
    if (curve.knots.size() < 2 || curve.floor > curve.ceiling) {
        throw damagedProject(project.path());
    }
    return curve;
} catch (const Json::exception&) {
    throw damagedProject(project.path());
}

std::map<ItemId, double> readExamples(Project& project)
{
    std::map<ItemId, double> examples;
    for (Query query(project, "SELECT item, points FROM examples AS e JOIN items ON id = item "
                              "WHERE e.text IS NULL OR e.text = items.text");
         query.next();) {
        examples[query.get<ItemId>(0)] = query.get<double>(1);
    }
    return examples;
}

void setExample(Project& project, const Item& item, std::optional<double> points)
{
    Query(project, "DELETE FROM examples WHERE item = ?", item.id).run();
    if (points) {
        Query(project, "INSERT INTO examples VALUES (?, ?, ?)", item.id, item.text, points).run();
    }
}

QString snapshotMarks(Project& project)
{
    return Query(project, R"(SELECT json_object(
        'marking', (SELECT json_group_array(json_array(min, max, step, letters, method, rule))
                    FROM marking),
        'examples', (SELECT json_group_array(json_array(item, text, points)) FROM examples),
        'curves', (SELECT json_group_object(scale, curve) FROM pinned_curves)))")
        .first<QString>()
        .value_or(QString());
}

void restoreMarks(Project& project, const QString& snapshot)
{
    project.database().execute(
        "DELETE FROM marking; DELETE FROM examples; DELETE FROM pinned_curves");
    for (const char* sql :
         {"INSERT INTO marking SELECT 1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, "
          "value ->> 4, value ->> 5 FROM json_each(?, '$.marking')",
          "INSERT INTO examples SELECT value ->> 0, value ->> 1, value ->> 2 "
          "FROM json_each(?, '$.examples')",
          "INSERT INTO pinned_curves SELECT key, value FROM json_each(?, '$.curves')"}) {
        Query(project, sql, snapshot).run();
    }
}

void logOverride(Project& project, const Override& entry)
{
    Query(project,
          "INSERT INTO overrides (item, text, points, before, reason) SELECT id, text, ?, ?, ? "
          "FROM items WHERE id = ?",
          entry.points, entry.before, entry.reason, entry.item)
        .run();
}

std::vector<Override> readOverrides(Project& project)
{
    std::vector<Override> entries;
    Query query(
        project,
        "SELECT item, points, before, reason, made_at, o.text IS NULL OR o.text IS items.text "
        "FROM overrides AS o JOIN items ON items.id = item ORDER BY o.id");
    while (query.next()) {
        Override& entry = entries.emplace_back();
        query.into(entry.item, entry.points, entry.before, entry.reason, entry.madeAt,
                   entry.isCurrent);
    }
    return entries;
}

std::map<ItemId, double> overridesInForce(const std::vector<Override>& log)
{
    std::map<ItemId, double> points;
    for (const Override& entry : log) {
        points.erase(entry.item);
        if (entry.isCurrent && entry.points) {
            points[entry.item] = *entry.points;
        }
    }
    return points;
}

} // namespace pairmark
