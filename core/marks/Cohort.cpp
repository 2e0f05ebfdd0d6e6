#include "core/marks/Cohort.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Operation.h"

namespace pairmark {

Cohort cohortOf(Project& project, Results results)
{
    Cohort cohort{.results = std::move(results)};
    snapshot(project, [&] {
        cohort.task = taskOf(project, cohort.results);
        cohort.marks = deriveMarks(project, cohort.results);
    });
    return cohort;
}

Cohort readCohort(Project& project, Monitor& monitor)
{
    return cohortOf(project, publishedOrUnscored(project, monitor));
}

QString fullMarkText(const MarkScheme& scheme, double points)
{
    QStringList others{scheme.max() == 100 ? QString()
                                           : percentText(scheme.percentOf(points) / 100),
                       scheme.letterOf(points)};
    others.removeAll(QString());
    const QString text = Tr::tr("%1 out of %2").arg(numberText(points), numberText(scheme.max()));
    return others.isEmpty() ? text : u"%1 (%2)"_s.arg(text, others.join(u", "));
}

Report::Grid overridesGrid(const Cohort& cohort, std::optional<ItemId> item)
{
    const MarkScheme& scheme = cohort.marks.scheme;
    Report::Grid grid{
        {Tr::tr("When (UTC)"), Tr::tr("Item"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Reason")}};
    const auto textOf = [&](const std::optional<GivenMark>& mark, const QString& none) {
        return mark ? scheme.text(scheme.pointsOf(*mark)) : none;
    };
    for (const MarkEntry& entry : cohort.marks.log) {
        if (const int index = indexOfItem(cohort.results.items, entry.item);
            index >= 0 && entry.item == item.value_or(entry.item)) {
            const QString to = textOf(entry.mark, Tr::tr("withdrawn"));
            grid.rows.append({timeText(entry.madeAt), cohort.results.items[index].label(),
                              textOf(entry.before, Tr::tr("none")),
                              entry.isCurrent ? to : Tr::tr("%1 (for an earlier text)").arg(to),
                              entry.reason});
        }
    }
    // A reason is the teacher's private note, and one item's record is handed out.
    if (item) {
        grid.header.removeLast();
        std::ranges::for_each(grid.rows, [](QStringList& row) { row.removeLast(); });
    }
    return grid;
}

} // namespace pairmark
