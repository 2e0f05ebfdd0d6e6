#include "core/workflow/Export.h"

#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Exports.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"

namespace pairmark::workflow {

namespace {

void writeTable(Project& project, const TableChoice& choice, TableWriter& table, Monitor& monitor)
{
    const auto plain = std::ranges::find(registered<PlainTable>(), choice.name, &PlainTable::name);
    if (plain == registered<PlainTable>().end()) {
        const ScoreTable& scored = scoreTableNamed(choice.name);
        const Results results = publishedOrUnscored(
            project, monitor, {choice.source.scale, choice.source.isLive, scored.needsFit});
        scored.write(project, results, table, monitor);
        warnAbout(results, monitor);
    } else if (choice.source.scale.isEmpty()) {
        snapshot(project, [&] { plain->write(project, table); });
    } else {
        throw inputError(Tr::tr("This table is no part of a scale."));
    }
}

} // namespace

std::vector<std::pair<QString, QString>> listTables()
{
    std::vector<std::pair<QString, QString>> tables;
    const auto list = [&](const auto& table) {
        tables.emplace_back(table.name, table.title ? Tr::tr(table.title) : QString());
    };
    std::ranges::for_each(registered<ScoreTable>(), list);
    std::ranges::for_each(registered<PlainTable>(), list);
    return tables;
}

QByteArray exportTable(Project& project, const TableChoice& choice, Monitor& monitor)
{
    CsvWriter csv;
    writeTable(project, choice, csv, monitor);
    return csv.utf8();
}

void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor)
{
    saveTable(path, project,
              [&](TableWriter& table) { writeTable(project, choice, table, monitor); });
}

} // namespace pairmark::workflow
