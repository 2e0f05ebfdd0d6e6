#include "core/hiring/Hiring.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/hiring/Exposure.h"
#include "core/hiring/HiringReport.h"
#include "core/items/ErasedTraces.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QDir>

#include <ranges>

namespace pairmark {

namespace {

Selection select(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    Selection selection{.results = publishedOrUnscored(project, monitor), .groups = choice.groups};
    selection.task = taskOf(project, selection.results);
    selection.shortlist = shortlistOf(selection.results, choice.size);
    snapshot(project, [&] {
        requireMetadata(project, choice.groups);
        for (const Item& item :
             choice.groups.isEmpty() ? std::vector<Item>() : selection.results.items) {
            selection.metadata.push_back(readDetails(project, item.id).metadata);
        }
        selection.impacts =
            impactsOf(selection.results, selection.shortlist, selection.metadata, choice.groups);
        selection.erasures = countErasures(project);
        selection.telling =
            itemsTellingGroups(project, selection.results.items, selection.metadata, choice.groups);
    });
    return selection;
}

} // namespace

Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    // Shared, because the window copies findings on its own thread.
    const auto selection = std::make_shared<const Selection>(select(project, choice, monitor));
    return {hiringReport(*selection),
            [selection](TableWriter& table) { tables::shortlist(*selection, table); }};
}

QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor)
{
    const Selection selection = select(project, choice, monitor);
    makeFolder(folder);
    const QDir target(folder);
    const Report report = hiringReport(selection);
    for (const QString& name : {u"report.pdf"_s, u"report.html"_s}) {
        saveReport(report, target.filePath(name));
    }
    saveTable(target.filePath(u"candidates.csv"_s), project,
              [&](TableWriter& table) { tables::shortlist(selection, table); });
    saveTable(target.filePath(u"impact.csv"_s), project,
              [&](TableWriter& table) { tables::impacts(selection, table); });
    Monitor quiet; // The caveats are in the report.
    for (const QString& name :
         {u"scores"_s, u"rubric"_s, u"verdicts"_s, u"rankings"_s, u"biases"_s}) {
        saveTable(target.filePath(name + u".csv"_s), project, [&](TableWriter& table) {
            scoreTableNamed(name).write(project, selection.results, table, quiet);
        });
    }
    return Tr::tr("Wrote the report and its tables to %1.").arg(shownPath(folder));
}

} // namespace pairmark
