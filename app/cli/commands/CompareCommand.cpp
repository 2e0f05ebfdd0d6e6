#include "app/cli/SettingsOptions.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addCompare(const Command& program)
{
    struct Arguments {
        QString project;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("compare", Tr::tr("Have the judge compare random pairs of items"));
    command.project(given->project);
    given->options.declareComparing(command);
    given->options.declareJudge(command);
    given->options.declareDelivery(command);

    command.onChange(given->project, [given](Project& project, Console& console) {
        given->options.saveTo(project);
        workflow::compare(project, given->options.access(project), console);
        requireComplete(project);
        console.print(Tr::tr("%Ln comparison(s) answered.", nullptr,
                             int(countComparisons(project).answered)));
    });
}

} // namespace pairmark::cli
