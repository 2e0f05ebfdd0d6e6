#include "app/cli/Command.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/store/Operation.h"
#include "core/workflow/Status.h"

namespace pairmark::cli {

void addStatus(const Command& program)
{
    const auto asJson = std::make_shared<bool>();
    const Command command =
        program.subcommand("status", Tr::tr("Show where a project stands, even during a run"));
    command.project();
    command.flag("--json", *asJson, Tr::tr("Print one JSON object"));

    command.onRead([asJson](Project& project, Console& console) {
        workflow::Status status;
        snapshot(project, [&] { status = workflow::readStatus(project, readFit(project)); });
        console.print(*asJson ? status.json() : status.lines().join(u'\n'));
    });
}

} // namespace pairmark::cli
