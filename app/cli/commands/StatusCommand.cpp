#include "app/cli/Command.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/workflow/Status.h"

namespace pairmark::cli {

void addStatus(const Command& program)
{
    struct Arguments {
        QString project;
        bool asJson = false;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("status", Tr::tr("Show where a project stands, even during a run"));
    command.project(given->project);
    command.flag("--json", given->asJson, Tr::tr("Print one JSON object"));

    command.onRead(given->project, [given](Project& project, Console& console) {
        workflow::Status status;
        snapshot(project, [&] { status = workflow::readStatus(project, readFit(project)); });
        console.print(given->asJson ? status.json() : status.lines().join(u'\n'));
    });
}

} // namespace pairmark::cli
