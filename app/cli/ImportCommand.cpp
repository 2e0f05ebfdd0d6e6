#include "app/cli/Command.h"
#include "core/intake/Sources.h"
#include "core/workflow/Import.h"

namespace pairmark::cli {

void addImport(const Command& program)
{
    struct Arguments {
        QString project;
        QStringList paths;
        std::optional<QString> idColumn;
        std::optional<QString> textColumn;
        std::optional<QString> encoding;
        bool replace = false;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("import", Tr::tr("Add texts to a project, creating it if needed"));
    command.project(given->project);
    command.arguments("PATH", given->paths,
                      Tr::tr("Folders, or files: %1").arg(importableSuffixes().join(u", ")));
    command.option("--id-column", "C", given->idColumn,
                   Tr::tr("The table's column of ids (default: found if clear)"));
    command.option("--text-column", "C", given->textColumn,
                   Tr::tr("The table's column of texts (default: found if clear)"));
    command.option("--encoding", "E", given->encoding,
                   Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.flag("--replace", given->replace,
                 Tr::tr("Let these texts replace others that have the same ids"));
    command.explain(Tr::tr(
        "Importing the same files again adds nothing; a file that has changed updates its items."));

    command.onRun([given](Console& console) {
        const ImportOptions options{.idColumn = given->idColumn.value_or(QString()),
                                    .textColumn = given->textColumn.value_or(QString()),
                                    .encoding = given->encoding.value_or(QString()),
                                    .replace = given->replace};
        console.print(workflow::importItems(given->project, given->paths, options, console));
    });
}

} // namespace pairmark::cli
