#include "core/marks/levels/LevelEdits.h"

#include "core/marks/MarkEdits.h"
#include "core/marks/levels/LevelLines.h"
#include "core/marks/levels/LevelMarks.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {
namespace {

/// The largest usual one in which every sum of levels can be written.
double stepFor(const Criteria& criteria)
{
    for (const double step : {1.0, 0.5, 0.25, 0.1}) {
        const auto fits = [&](const Criterion& criterion) {
            return std::ranges::all_of(std::views::iota(0, criterion.top() + 1), [&](int level) {
                return std::abs(std::remainder(criterion.pointsAt(level), step)) < 1e-6;
            });
        };
        if (std::ranges::all_of(criteria, fits)) {
            return step;
        }
    }
    return totalOf(criteria) > 100 ? 0.1 : 0.01;
}

} // namespace

void giveLevels(Project& project, const Results& results, const QString& item,
                const TypedLevels& levels)
{
    const Criteria criteria = readCriteria(project);
    requireLevels(criteria);
    const Item& marked = results.items[findItem(results.items, item)];
    perform(project, Tr::tr("give levels to %1").arg(marked.label()), [&] {
        const GivenLevels before = examplesAmong(readGivenLevels(project, criteria), results);
        for (const auto& [name, level] : levels) {
            const Criterion& criterion = criteria[findCriterion(criteria, name)];
            storeGivenLevel(project, marked.id, criterion,
                            level.trimmed().isEmpty() ? -1 : criterion.findLevel(level));
        }
        if (examplesAmong(readGivenLevels(project, criteria), results) != before) {
            pinLevelLines(project, results.scale, criteria, {});
        }
    });
}

void followRubricTotal(Project& project)
{
    const Criteria criteria = readCriteria(project);
    const double total = totalOf(criteria);
    Marking marking = readMarking(project);
    const bool isNew = Query(project, "SELECT total FROM rubric_total").first<double>() != total;
    if (criteria.empty() || marking.method != Marking::Method::Examples
        || (!isNew && (marking.max != total || marking.step <= stepFor(criteria)))) {
        return;
    }
    Query(project, "INSERT OR REPLACE INTO rubric_total VALUES (1, ?)", total).run();
    marking.min = 0;
    marking.max = total;
    marking.step = stepFor(criteria);
    Monitor quiet;
    saveMarking(project, unscoredResults(project), marking, quiet);
}

} // namespace pairmark
