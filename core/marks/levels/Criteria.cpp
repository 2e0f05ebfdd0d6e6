#include "core/marks/levels/Criteria.h"

#include "core/base/Text.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {

QString Criterion::textAt(int level) const
{
    return Tr::tr("%1, %2 of %3")
        .arg(levels.at(level).name, numberText(std::round(100 * pointsAt(level)) / 100),
             numberText(points));
}

int Criterion::findLevel(const QString& typed, Number number) const
{
    auto found = std::ranges::find(levels, foldedName(typed),
                                   [](const Level& each) { return foldedName(each.name); });
    if (found == levels.end()) {
        found = std::ranges::find_if(
            levels, [&, wanted = readNumber(typed).value_or(-1)](const Level& each) {
                // Points are shown rounded.
                return number == Number::Worth
                           ? each.worth == wanted
                           : std::abs(pointsAt(int(&each - levels.data())) - wanted) < 0.006;
            });
    }
    if (found == levels.end()) {
        throw inputError(Tr::tr("“%1” has no level “%2”; it has %3.")
                             .arg(name, typed,
                                  quotedList(levels | std::views::transform(&Level::name)
                                             | std::ranges::to<QStringList>())));
    }
    return int(found - levels.begin());
}

Criteria readCriteria(Project& project)
{
    std::vector<Feature> features = readFeatures(project);
    std::erase_if(features, [](const Feature& each) {
        return each.id == FeatureId::Overall || each.mergedInto
               || each.choice == Feature::Choice::Drop || each.isBarred();
    });
    const auto model =
        std::ranges::find_if(features, [](const Feature& each) { return each.levels.size() > 1; });
    if (model == features.end()) {
        return {};
    }
    std::vector<Level> borrowed = model->levels;
    std::ranges::for_each(borrowed, [](Level& level) { level.descriptor.clear(); });
    Criteria criteria;
    for (const Feature& feature : features) {
        const bool hasLevels = feature.levels.size() > 1;
        const std::vector<Level>& levels = hasLevels ? feature.levels : borrowed;
        if (const double points = feature.weight.value_or(hasLevels ? levels.back().worth : 0);
            points > 0 && levels.back().worth > 0) {
            criteria.push_back({feature.id, feature.name, feature.description, points, levels});
        }
    }
    return criteria;
}

void requireLevels(const Criteria& criteria)
{
    if (criteria.empty()) {
        throw inputError(
            Tr::tr("The rubric has no levels; import one with columns such as “Meets (3)”."));
    }
}

double totalOf(const Criteria& criteria)
{
    return std::ranges::fold_left(criteria | std::views::transform(&Criterion::points), 0.0,
                                  std::plus());
}

std::size_t findCriterion(const Criteria& criteria, const QString& name)
{
    const auto found = std::ranges::find(
        criteria, foldedName(name), [](const Criterion& each) { return foldedName(each.name); });
    if (found == criteria.end()) {
        throw inputError(
            Tr::tr("There is no criterion “%1”; there are %2.")
                .arg(name, quotedList(criteria | std::views::transform(&Criterion::name)
                                      | std::ranges::to<QStringList>())));
    }
    return std::size_t(found - criteria.begin());
}

GivenLevels readGivenLevels(Project& project, const Criteria& criteria)
{
    GivenLevels given;
    Query query(project, R"(
        SELECT item, feature, g.name, worth, intact(checksum, item, feature, g.name)
        FROM given_levels AS g JOIN items ON id = item
        WHERE ifnull(nullif(g.text, 0), awaited_text) IS items.text ORDER BY g.text)");
    while (query.next()) {
        const auto criterion = std::ranges::find(criteria, query.get<FeatureId>(1), &Criterion::id);
        if (criterion == criteria.end()) {
            continue;
        }
        const std::vector<Level>& levels = criterion->levels;
        auto level = std::ranges::find(levels, query.get<QString>(2), &Level::name);
        level = level == levels.end()
                    ? std::ranges::find(levels, query.get<double>(3), &Level::worth)
                    : level;
        if (level != levels.end()) {
            given.try_emplace(query.get<ItemId>(0), criteria.size(), -1)
                .first->second[criterion - criteria.begin()] = int(level - levels.begin());
        }
    }
    return given;
}

void storeGivenLevel(Project& project, ItemId item, const Criterion& criterion, int level)
{
    Query(project, R"(DELETE FROM given_levels WHERE item = ?1 AND feature = ?2
                      AND text IN (0, (SELECT text FROM items WHERE id = ?1)))",
          item, criterion.id)
        .run();
    if (level >= 0) {
        Query(project,
              "INSERT INTO given_levels SELECT id, ifnull(text, 0), ?2, ?3, ?4, checksum(id, ?2, "
              "?3) FROM items WHERE id = ?1",
              item, criterion.id, criterion.levels.at(level).name, criterion.levels.at(level).worth)
            .run();
    }
}

} // namespace pairmark
