#include "app/cli/Command.h"
#include "core/feedback/HandingBack.h"

namespace pairmark::cli {

void addReport(const Command& program)
{
    struct Arguments {
        QStringList item;
        std::optional<QString> output;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand(
        "report", Tr::tr("Write the class report, or one item's record for an appeal"));
    command.project();
    command.arguments("ITEM", given->item, Tr::tr("The item whose record is wanted"), 0, 1);
    command.option("-o,--output", "FILE", given->output,
                   Tr::tr("A .pdf or .html file (default: print it)"));
    command.onRead([given](Project& project, Console& console) {
        const Report report = given->item.isEmpty()
                                  ? teachersReportOf(project, console)
                                  : appealRecordOf(project, given->item.front(), console);
        if (given->output) {
            saveReport(report, *given->output);
        } else {
            console.print(plainTextOf(report));
        }
    });
}

} // namespace pairmark::cli
