#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "core/rubric/scores/Results.h"
#include "core/scale/published/Published.h"

namespace pairmark::cli {

void addVersus(const Command& program)
{
    struct Arguments {
        QString one;
        QString other;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("versus", Tr::tr("Show how likely it is that one item beats another"));
    command.project();
    command.argument("ITEM", given->one, Tr::tr("An item's identifier or name"));
    command.argument("OTHER", given->other, Tr::tr("Another's"));

    command.onRead([given](Project& project, Console& console) {
        const Results results = publishedResults(project, console);
        printMatch(results, findItem(results.items, given->one),
                   findItem(results.items, given->other), console);
    });
}

} // namespace pairmark::cli
