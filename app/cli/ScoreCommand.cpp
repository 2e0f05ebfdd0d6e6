#include "app/cli/ImportArguments.h"
#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/project/Project.h"
#include "core/workflow/Scaling.h"

namespace pairmark::cli {

void addScore(const Command& program)
{
    struct Arguments {
        QString project;
        ImportArguments files;
        std::optional<QString> scaleFrom;
        bool ignoreDrift = false;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("score", Tr::tr("Score late items on the frozen scale"));
    command.project(given->project);
    given->files.declare(command, 0);
    command.option("--scale-from", "OTHER", given->scaleFrom,
                   Tr::tr("Use this project's scale, creating PROJECT if needed"));
    command.flag("--ignore-drift", given->ignoreDrift,
                 Tr::tr("Do not check that the judge still agrees with the scale"));
    given->options.declarePerItem(command);
    given->options.declareJudge(command);
    given->options.declareDelivery(command);

    command.onRun([given](Console& console) {
        if (const std::optional<QString> other = given->scaleFrom) {
            console.notice(workflow::borrowScale(given->project, *other));
        }
        {
            // Whatever stands in the way is reported before anything is imported.
            Project project(given->project, Project::Access::Write);
            given->options.saveTo(project);
            workflow::requireScorable(project);
        }
        if (given->files.hasPaths()) {
            console.notice(given->files.importInto(given->project, console));
        }
        Project project(given->project, Project::Access::Write);
        const std::vector<std::size_t> scored = workflow::scoreLateItems(
            project, given->options.access(project), given->ignoreDrift, console);
        printItems(workflow::publishedResults(project, console), scored, console);
    });
}

} // namespace pairmark::cli
