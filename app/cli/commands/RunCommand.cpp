#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/rubric/plans/Comparing.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addRun(const Command& program)
{
    const auto options = std::make_shared<SettingsOptions>();
    const Command command =
        program.subcommand("run", Tr::tr("Compare, group and fit: from items to a rubric"));
    command.project();
    options->declareComparing(command);
    options->declarePlan(command);
    options->declareGrouping(command);
    options->declareJudge(command);
    options->declareDelivery(command);
    options->declareFitting(command);

    command.onChange([options](Project& project, Console& console) {
        options->saveTo(project);
        printRubric(project, workflow::run(project, options->access(project), console), console);
        requireComplete(project);
    });
}

} // namespace pairmark::cli
