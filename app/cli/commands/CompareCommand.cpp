#include "app/cli/SettingsOptions.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addCompare(const Command& program)
{
    const auto options = std::make_shared<SettingsOptions>();
    const Command command =
        program.subcommand("compare", Tr::tr("Have the judge compare random pairs of items"));
    command.project();
    options->declareComparing(command);
    options->declareJudge(command);
    options->declareDelivery(command);

    command.onChange([options](Project& project, Console& console) {
        options->saveTo(project);
        workflow::compare(project, options->access(project), console);
        requireComplete(project);
        console.print(Tr::tr("%Ln comparison(s) answered.", nullptr,
                             int(countComparisons(project).answered)));
    });
}

} // namespace pairmark::cli
