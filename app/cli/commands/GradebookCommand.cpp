#include "app/cli/Command.h"
#include "core/marks/gradebook/Gradebook.h"
#include "core/marks/gradebook/GradebookSteps.h"

namespace pairmark::cli {

void addGradebook(const Command& program)
{
    struct Arguments {
        QString path;
        std::optional<QString> column;
        std::optional<QString> encoding;
        std::optional<QString> output;
        std::optional<double> outOf;
        bool replaces = false;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand(
        "gradebook", Tr::tr("Fill the marks into a learning platform's gradebook"));
    command.project();
    command.argument("FILE", given->path,
                     Tr::tr("As Canvas, Moodle, Blackboard or Brightspace exported it"));
    command.option("--column", "TITLE", given->column,
                   Tr::tr("The assignment, if there are several"));
    command.option("--out-of", "N", given->outOf,
                   Tr::tr("The assignment's maximum, if the file does not say"));
    command.flag("--replace", given->replaces, Tr::tr("Replace the grades that are already there"));
    command.option("--encoding", "E", given->encoding,
                   Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.option("-o,--output", "FILE", given->output,
                   Tr::tr("Where to save it (default: only show the changes)"));
    command.onRead([given](Project& project, Console& console) {
        const GradebookOptions options{given->column.value_or(QString()),
                                       given->encoding.value_or(QString()), given->replaces,
                                       given->outOf};
        const FilledGradebook filled = previewGradebook(project, given->path, options, console);
        console.print(plainTextOf(filled.preview));
        console.notice(given->output ? saveGradebook(filled, given->path, *given->output, project)
                                     : Tr::tr("Nothing was saved; add -o FILE to save it."));
    });
}

} // namespace pairmark::cli
