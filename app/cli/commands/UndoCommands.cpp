#include "app/cli/commands/UndoCommands.h"

#include "core/base/Tr.h"

namespace pairmark::cli {

Command declareEditStep(const Command& parent, EditStep step)
{
    return step == EditStep::Undo
               ? parent.subcommand("undo",
                                   Tr::tr("Take back the last command that changed the project"))
               : parent.subcommand("redo", Tr::tr("Make the change that was last undone"));
}

void addUndoAndRedo(const Command& program)
{
    for (const EditStep step : {EditStep::Undo, EditStep::Redo}) {
        const Command command = declareEditStep(program, step);
        command.project();
        command.onChange([step](Project& project, Console& console) {
            console.print(takeEditStep(project, step));
        });
    }
}

} // namespace pairmark::cli
