#include "app/cli/SettingsOptions.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"
#include "core/workflow/Status.h"

namespace pairmark::cli {

void addGroup(const Command& program)
{
    struct Arguments {
        QString project;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("group", Tr::tr("Sort the criteria that the judge cited into features"));
    command.project(given->project);
    given->options.declareTask(command);
    given->options.declareGrouping(command);
    given->options.declareJudge(command);
    given->options.declareDelivery(command);

    command.onChange(given->project, [given](Project& project, Console& console) {
        given->options.saveTo(project);
        workflow::group(project, given->options.access(project), console);
        const workflow::Status status = workflow::readStatus(project, std::nullopt);
        console.print(
            Tr::tr("Citations: %L1. Features: %L2.").arg(status.citations).arg(status.features));
    });
}

} // namespace pairmark::cli
