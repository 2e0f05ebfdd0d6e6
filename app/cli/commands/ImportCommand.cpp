#include "app/cli/ImportArguments.h"
#include "core/items/import/Import.h"

namespace pairmark::cli {

void addImport(const Command& program)
{
    const auto files = std::make_shared<ImportArguments>();
    const Command command =
        program.subcommand("import", Tr::tr("Add texts to a project, creating it if needed"));
    const QString& path = command.project();
    files->declare(command, 1);
    command.explain(Tr::tr(
        "Importing the same files again adds nothing; a file that has changed updates its items.\n"
        "Then `pairmark-cli items PROJECT` lists those that a person should check."));

    command.onRun([files, &path](Console& console) {
        console.print(importRead(path, files->read(path, console), files->options(), console));
    });
}

} // namespace pairmark::cli
