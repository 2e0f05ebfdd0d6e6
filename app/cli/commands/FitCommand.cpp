#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addFit(const Command& program)
{
    struct Arguments {
        QString project;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("fit", Tr::tr("Score the items, and drop unreliable features"));
    command.project(given->project);
    given->options.declareFitting(command);
    command.explain(
        Tr::tr("This asks nothing of the judge. Options are remembered in the project."));

    command.onChange(given->project, [given](Project& project, Console& console) {
        given->options.saveTo(project);
        printRubric(project, workflow::fit(project, console), console);
    });
}

} // namespace pairmark::cli
