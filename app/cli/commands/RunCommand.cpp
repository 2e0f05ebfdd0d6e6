#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/rubric/plans/Comparing.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addRun(const Command& program)
{
    struct Arguments {
        QString project;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("run", Tr::tr("Compare, group and fit: from items to a rubric"));
    command.project(given->project);
    given->options.declareComparing(command);
    given->options.declarePlan(command);
    given->options.declareGrouping(command);
    given->options.declareJudge(command);
    given->options.declareDelivery(command);
    given->options.declareFitting(command);

    command.onChange(given->project, [given](Project& project, Console& console) {
        given->options.saveTo(project);
        printRubric(project, workflow::run(project, given->options.access(project), console),
                    console);
        requireComplete(project);
    });
}

} // namespace pairmark::cli
