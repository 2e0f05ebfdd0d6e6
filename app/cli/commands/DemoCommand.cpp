#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "core/base/Files.h"
#include "core/store/Project.h"
#include "core/workflow/Export.h"
#include "core/workflow/Sample.h"

#include <QDir>

namespace pairmark::cli {

void addDemo(const Command& program)
{
    const auto folder = std::make_shared<QString>();
    const Command command = program.subcommand(
        "demo", Tr::tr("Score 200 invented cover letters with a simulated judge"));
    command.argument("DIR", *folder,
                     Tr::tr("Where to write sample.pairmark, rubric.csv and scores.csv"));
    command.explain(Tr::tr("This needs no key and no network."));

    command.onRun([folder](Console& console) {
        const QDir dir(*folder);
        const QString path = dir.filePath(u"sample.pairmark"_s);
        const Results results = workflow::runSample(path, console);
        Project project(path, Project::Access::Read);
        printRubric(project, results, console);

        Monitor quiet; // The caveats have just been printed.
        workflow::exportTableTo(dir.filePath(u"rubric.csv"_s), project, {u"rubric"_s}, quiet);
        workflow::exportTableTo(dir.filePath(u"scores.csv"_s), project, {u"scores"_s}, quiet);
        console.notice(Tr::tr("Wrote sample.pairmark, rubric.csv and scores.csv to %1.")
                           .arg(shownPath(*folder)));
    });
}

} // namespace pairmark::cli
