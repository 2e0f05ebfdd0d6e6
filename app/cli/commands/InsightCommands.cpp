#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/insights/Insights.h"
#include "core/rubric/Settings.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

namespace pairmark::cli {
namespace {

struct InsightArguments {
    std::optional<QString> output;

    /// Returns where the project's path will be.
    const QString& declare(const Command& command)
    {
        declareOutput(command, output);
        return command.project();
    }
};

} // namespace

void addAudit(const Command& program)
{
    struct Own : InsightArguments {
        std::optional<QString> model;
        std::optional<int> pairs;
    };
    const auto given = std::make_shared<Own>();
    const Command command = program.subcommand(
        "audit", Tr::tr("Show what sways the judge, and set judges side by side"));
    const QString& path = given->declare(command);
    command.option("--second-opinion", "MODEL", given->model,
                   Tr::tr("First ask this model, at the same endpoint, about the same pairs"));
    command.option("--pairs", "N", given->pairs,
                   Tr::tr("How many of them, in all (default %1)").arg(SecondOpinion().pairs));
    command.onRun([given, &path](Console& console) {
        if (given->model) {
            workOn(path, Project::Access::Write, console, [&](Project& project) {
                askSecondOpinion(project,
                                 {*given->model, given->pairs.value_or(SecondOpinion().pairs)},
                                 SettingsOptions().access(project), console);
            });
        }
        Project project(path, Project::Access::Read);
        deliver(auditJudges(project, console), given->output, project, console);
    });
}

void addOutcomes(const Command& program)
{
    struct Own : InsightArguments {
        QStringList column;
    };
    const auto given = std::make_shared<Own>();
    const Command command =
        program.subcommand("outcomes", Tr::tr("See how well the features foretell an outcome"));
    given->declare(command);
    command.arguments(
        "COLUMN", given->column,
        Tr::tr("A metadata column of numbers, or of yes and no (default: the imported pairs)"), 0,
        1);
    command.onRead([given](Project& project, Console& console) {
        deliver(explainOutcome(project, given->column.value(0), console), given->output, project,
                console);
    });
}

} // namespace pairmark::cli
