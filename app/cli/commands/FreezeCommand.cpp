#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/scale/Freezing.h"
#include "core/store/Operation.h"

namespace pairmark::cli {

void addFreeze(const Command& program)
{
    struct Arguments {
        std::optional<QString> name;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand(
        "freeze", Tr::tr("Fix the scores as a scale, on which late items can be scored"));
    command.project();
    command.option("--name", "NAME", given->name,
                   Tr::tr("What to call it; needed from the second version on"));
    given->options.declareTask(command);
    given->options.declareJudge(command);
    command.explain(Tr::tr(
        "From now on, exports show this scale, whatever else changes. The task and the judge\n"
        "are needed only if the verdicts were imported and late items are to be scored."));

    command.onChange([given](Project& project, Console& console) {
        const QString name = given->name.value_or(QString());
        printNextVersion(project, console, name);
        QString outcome;
        performTogether(project, [&] {
            given->options.saveTo(project);
            outcome = freeze(project, name, console);
        });
        console.print(outcome);
    });
}

} // namespace pairmark::cli
