#include "app/cli/Command.h"
#include "core/rubric/import/VerdictImport.h"

namespace pairmark::cli {

void addImportVerdicts(const Command& program)
{
    struct Arguments {
        QString file;
        std::optional<QString> encoding;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("import-verdicts", Tr::tr("Add comparisons that were made elsewhere"));
    const QString& path = command.project();
    command.argument("FILE", given->file,
                     Tr::tr("A table of verdicts or rankings, or JSON Lines of open comparisons"));
    command.option("--encoding", "E", given->encoding,
                   Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.explain(Tr::tr(
        "The columns are first, second, and one for each feature; \"overall\" holds the overall\n"
        "winner. A cell is A (first is stronger), B, = (equal), empty (not cited) or ? (not "
        "asked).\n"
        "Rankings have the column shown, as a | b | c, and cells such as c >> a = b."));

    command.onRun([given, &path](Console& console) {
        console.print(
            importVerdicts(path, given->file, given->encoding.value_or(QString()), console));
    });
}

} // namespace pairmark::cli
