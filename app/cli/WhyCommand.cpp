#include "app/cli/Command.h"
#include "core/base/Tr.h"
#include "core/project/Project.h"
#include "core/workflow/Reasons.h"

namespace pairmark::cli {

void addWhy(const Command& program)
{
    struct Arguments {
        QString project;
        QString item;
        QStringList feature;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("why", Tr::tr("Show the comparisons behind an item's score"));
    command.project(given->project);
    command.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    command.arguments("FEATURE", given->feature,
                      Tr::tr("A feature's name (default: the overall score)"), 0, 1);
    command.onRun([given](Console& console) {
        Project project(given->project, Project::Access::Read);
        console.print(plainTextOf(
            workflow::reasonsFor(project, given->item, console).report(given->feature.value(0))));
    });
}

} // namespace pairmark::cli
