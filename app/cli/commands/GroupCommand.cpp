#include "app/cli/SettingsOptions.h"
#include "core/workflow/Run.h"
#include "core/workflow/Status.h"

namespace pairmark::cli {

void addGroup(const Command& program)
{
    const auto options = std::make_shared<SettingsOptions>();
    const Command command =
        program.subcommand("group", Tr::tr("Sort the criteria that the judge cited into features"));
    command.project();
    options->declareTask(command);
    options->declareGrouping(command);
    options->declareJudge(command);
    options->declareDelivery(command);

    command.onChange([options](Project& project, Console& console) {
        options->saveTo(project);
        workflow::group(project, options->access(project), console);
        const workflow::Status status = workflow::readStatus(project, std::nullopt);
        console.print(
            Tr::tr("Citations: %L1. Features: %L2.").arg(status.citations).arg(status.features));
    });
}

} // namespace pairmark::cli
