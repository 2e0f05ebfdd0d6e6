#include "core/marks/Marking.h"

#include "core/base/Json.h"
#include "core/store/Query.h"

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

std::optional<double> pointsIn(const std::optional<GivenMark>& mark)
{
    return mark ? std::optional(mark->points) : std::nullopt;
}

/// The columns are item, points, out_of, letter, before, reason, made_at and whether it is current.
std::vector<MarkEntry> entriesOf(Query&& query)
{
    std::vector<MarkEntry> entries;
    while (query.next()) {
        MarkEntry& entry = entries.emplace_back();
        std::optional<double> points;
        std::optional<double> outOf;
        std::optional<double> before;
        QString letter;
        query.into(entry.item, points, outOf, letter, before, entry.reason, entry.madeAt,
                   entry.isCurrent);
        entry.mark =
            points.transform([&](double value) { return GivenMark{value, outOf, letter}; });
        entry.before = before.transform([&](double value) { return GivenMark{value, outOf}; });
    }
    return entries;
}

} // namespace

Marking readMarking(Project& project)
{
    Marking marking;
    if (Query query(project,
                    "SELECT min, max, step, letters, rule, is_for_mean, is_per_logit, method, "
                    "boundary_items FROM marking");
        query.next()) {
        query.into(marking.min, marking.max, marking.step, marking.letters, marking.rule,
                   marking.isForMean, marking.isPerLogit);
        marking.method = methods.parse(query.get<std::string>(7));
        marking.boundaryItems = idsIn<ItemId>(query.get<QByteArray>(8));
    }
    return marking;
}

bool hasMarking(Project& project)
{
    return Query(project, "SELECT 1 FROM marking").next();
}

void writeMarking(Project& project, const Marking& marking)
{
    Marking before = readMarking(project);
    // Letters only label a line through examples.
    before.letters = marking.method == Marking::Method::Examples ? marking.letters : before.letters;
    if (marking != before) {
        Query(project, "DELETE FROM pinned_curves").run();
    }
    Query(project, "INSERT OR REPLACE INTO marking VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          marking.min, marking.max, marking.step, marking.letters, methods.of(marking.method),
          marking.rule, jsonText(marking.boundaryItems), marking.isForMean, marking.isPerLogit)
        .run();
}

void pinCurve(Project& project, const QString& scale, const std::optional<MarkCurve>& curve)
{
    if (!curve) {
        Query(project, "DELETE FROM pinned_curves WHERE scale = ?", scale).run();
        return;
    }
    Json json{{"outliers", curve->outliers},
              {"scatter_variance", curve->scatterVariance},
              {"correlation", curve->correlation}};
    forEachCurveField(*curve, [&](const char* name, const auto& field) { json[name] = field; });
    Query(project, "INSERT OR REPLACE INTO pinned_curves VALUES (?1, ?2, checksum(?2))", scale,
          jsonText(json))
        .run();
}

std::optional<MarkCurve> readPinnedCurve(Project& project, const QString& scale)
try {
    const auto stored =
        Query(project, "SELECT curve, intact(checksum, curve) FROM pinned_curves WHERE scale = ?",
              scale)
            .first<QByteArray>();
    if (!stored) {
        return std::nullopt;
    }
    const Json json = parseJson(*stored).value_or(Json());
    MarkCurve curve{.scatterVariance = json.value("scatter_variance", 0.0),
                    .correlation = json.value("correlation", 1.0),
                    .outliers = json.value("outliers", std::vector<ItemId>())};
    forEachCurveField(curve, [&](const char* name, auto& field) { json.at(name).get_to(field); });
    if (curve.knots.size() < 2 || curve.floor > curve.ceiling) {
        throw damagedProject(project.path());
    }
    return curve;
} catch (const Json::exception&) {
    throw damagedProject(project.path());
}

void logExample(Project& project, ItemId item, const std::optional<GivenMark>& mark)
{
    const GivenMark given = mark.value_or(GivenMark());
    Query(project, R"(INSERT INTO examples (item, text, points, out_of, letter, checksum)
                      SELECT id, text, ?2, ?3, ?4, checksum(id, ?2) FROM items WHERE id = ?1)",
          item, pointsIn(mark), given.outOf, given.letter)
        .run();
}

void logOverride(Project& project, const MarkEntry& entry)
{
    const GivenMark given = entry.mark.value_or(entry.before.value_or(GivenMark()));
    Query(project,
          R"(INSERT INTO overrides (item, text, points, out_of, letter, before, reason, checksum)
                      SELECT id, text, ?2, ?3, ?4, ?5, ?6, checksum(id, ?2) FROM items WHERE id = ?1)",
          entry.item, pointsIn(entry.mark), given.outOf, given.letter, pointsIn(entry.before),
          entry.reason)
        .run();
}

std::vector<MarkEntry> readExamples(Project& project)
{
    return entriesOf({project, R"(
        SELECT item, points, out_of, letter, NULL, '', made_at, ifnull(e.text, awaited_text) IS items.text,
               intact(checksum, item, points)
        FROM examples AS e JOIN items ON items.id = item ORDER BY e.id)"});
}

std::vector<MarkEntry> readOverrides(Project& project)
{
    return entriesOf({project, R"(
        SELECT item, points, out_of, letter, before, reason, made_at,
               ifnull(o.text, awaited_text) IS items.text, intact(checksum, item, points)
        FROM overrides AS o JOIN items ON items.id = item ORDER BY o.id)"});
}

std::map<ItemId, GivenMark> marksInForce(const std::vector<MarkEntry>& log)
{
    std::map<ItemId, GivenMark> marks;
    for (const MarkEntry& entry : log) {
        if (entry.isCurrent && entry.mark) {
            marks[entry.item] = *entry.mark;
        } else if (entry.isCurrent) {
            marks.erase(entry.item);
        }
    }
    return marks;
}

void settleBareMarks(Project& project, double outOf)
{
    Query(project, "UPDATE examples SET out_of = ? WHERE out_of IS NULL", outOf).run();
    Query(project, "UPDATE overrides SET out_of = ? WHERE out_of IS NULL", outOf).run();
}

} // namespace pairmark
