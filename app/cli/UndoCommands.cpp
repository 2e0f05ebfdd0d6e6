#include "app/cli/UndoCommands.h"

#include "core/base/Tr.h"
#include "core/project/Operation.h"
#include "core/project/Project.h"
#include "core/workflow/Run.h"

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
        const auto path = std::make_shared<QString>();
        const Command command = declareEditStep(program, step);
        command.project(*path);
        command.onRun([path, step](Console& console) {
            Project project(*path, Project::Access::Write);
            console.print(takeEditStep(project, step));
            workflow::currentResults(project, console);
        });
    }
}

} // namespace pairmark::cli
