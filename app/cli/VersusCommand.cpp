#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "core/project/Project.h"
#include "core/results/Standings.h"
#include "core/workflow/Scaling.h"

namespace pairmark::cli {

void addVersus(const Command& program)
{
    struct Arguments {
        QString project;
        QString one;
        QString other;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("versus", Tr::tr("Show how likely it is that one item beats another"));
    command.project(given->project);
    command.argument("ITEM", given->one, Tr::tr("An item's identifier or name"));
    command.argument("OTHER", given->other, Tr::tr("Another's"));

    command.onRun([given](Console& console) {
        Project project(given->project, Project::Access::Read);
        const Results results = workflow::publishedResults(project, console);
        printMatch(results, findItem(results.items, given->one),
                   findItem(results.items, given->other), console);
    });
}

} // namespace pairmark::cli
