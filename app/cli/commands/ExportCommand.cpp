#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/workflow/Export.h"

#include <ranges>

namespace pairmark::cli {

void addExport(const Command& program)
{
    static const QString longEnding = u"-long"_s;
    const auto tables = workflow::listTables() | std::views::keys | std::ranges::to<QStringList>();
    QStringList names = tables;
    names.removeIf([](const QString& name) { return name.endsWith(longEnding); });
    names.sort();
    struct Arguments {
        QString table;
        bool isLong = false;
        std::optional<QString> scale;
        bool isLive = false;
        std::optional<QString> output;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("export", Tr::tr("Write a table as CSV or for Excel"));
    command.project();
    command.argument("TABLE", given->table, names.join(u", "), names);
    command.flag("--long", given->isLong,
                 Tr::tr("Scores with a row for each item and feature, and 95% limits"));
    command.option("--scale", "NAME", given->scale,
                   Tr::tr("An earlier frozen scale (default: the latest)"));
    command.flag("--live", given->isLive, Tr::tr("The live fit, even if there is a frozen scale"));
    command.option("-o,--output", "FILE", given->output,
                   Tr::tr("Write here, as a workbook if it ends in .xlsx"));

    command.onRead([given, tables](Project& project, Console& console) {
        const workflow::TableChoice choice{given->isLong ? given->table + longEnding : given->table,
                                           {given->scale.value_or(QString()), given->isLive}};
        if (!tables.contains(choice.name)) {
            throw inputError(Tr::tr("Only the scores table has a long form."));
        }

        if (const std::optional<QString> output = given->output; output && output != u"-") {
            workflow::exportTableTo(*output, project, choice, console);
        } else {
            console.write(workflow::exportTable(project, choice, console));
        }
    });
}

} // namespace pairmark::cli
