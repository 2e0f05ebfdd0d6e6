#include "app/cli/Command.h"
#include "core/items/import/Import.h"

namespace pairmark::cli {

void addImportPairs(const Command& program)
{
    struct Arguments {
        QString path;
        std::optional<QString> preferred;
        std::optional<QString> rejected;
        std::optional<QString> context;
        std::optional<QString> id;
        std::optional<QString> encoding;
        bool keepsNames = false;
        bool replace = false;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("import-pairs", Tr::tr("Add pairs of a preferred and a rejected text"));
    const QString& path = command.project();
    command.argument("FILE", given->path, Tr::tr("A table with a pair in each row"));
    command.option("--preferred-column", "C", given->preferred,
                   Tr::tr("Default: found by its name"));
    command.option("--rejected-column", "C", given->rejected, Tr::tr("Default: found by its name"));
    command.option("--context-column", "C", given->context, Tr::tr("What both texts respond to"));
    command.option("--id-column", "C", given->id, Tr::tr("Default: found by its name"));
    command.option("--encoding", "E", given->encoding,
                   Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.flag("--keep-names", given->keepsNames,
                 Tr::tr("Let the judge see names and contact details"));
    command.flag("--replace", given->replace,
                 Tr::tr("Let a new text replace one that has the same id"));
    command.onRun([given, &path](Console& console) {
        const auto text = [](const std::optional<QString>& option) {
            return option.value_or(QString());
        };
        console.print(
            importPairs(path, given->path,
                        {text(given->preferred), text(given->rejected), text(given->context)},
                        {.idColumn = text(given->id),
                         .encoding = text(given->encoding),
                         .keepsNames = given->keepsNames,
                         .replace = given->replace},
                        console));
    });
}

} // namespace pairmark::cli
