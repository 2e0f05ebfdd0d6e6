#include "app/cli/Command.h"
#include "core/base/Tr.h"
#include "core/scale/published/Reasons.h"

namespace pairmark::cli {

void addWhy(const Command& program)
{
    struct Arguments {
        QString item;
        QStringList feature;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("why", Tr::tr("Show the comparisons behind an item's score"));
    command.project();
    command.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    command.arguments("FEATURE", given->feature,
                      Tr::tr("A feature's name (default: the overall score)"), 0, 1);
    command.onRead([given](Project& project, Console& console) {
        console.print(
            plainTextOf(reasonsFor(project, given->item, console).report(given->feature.value(0))));
    });
}

} // namespace pairmark::cli
