#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addFit(const Command& program)
{
    const auto options = std::make_shared<SettingsOptions>();
    const Command command =
        program.subcommand("fit", Tr::tr("Score the items, and drop unreliable features"));
    command.project();
    options->declareFitting(command);
    command.explain(
        Tr::tr("This asks nothing of the judge. Options are remembered in the project."));

    command.onChange([options](Project& project, Console& console) {
        options->saveTo(project);
        printRubric(project, workflow::fit(project, console), console);
    });
}

} // namespace pairmark::cli
