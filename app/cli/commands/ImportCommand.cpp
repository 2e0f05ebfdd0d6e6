#include "app/cli/ImportArguments.h"
#include "core/items/import/Import.h"

namespace pairmark::cli {

void addImport(const Command& program)
{
    struct Arguments {
        QString project;
        ImportArguments files;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("import", Tr::tr("Add texts to a project, creating it if needed"));
    command.project(given->project);
    given->files.declare(command, 1);
    command.explain(Tr::tr(
        "Importing the same files again adds nothing; a file that has changed updates its items.\n"
        "Then `pairmark-cli items PROJECT` lists those that a person should check."));

    command.onRun([given](Console& console) {
        console.print(importRead(given->project, given->files.read(given->project, console),
                                 given->files.options(), console));
    });
}

} // namespace pairmark::cli
