#include "app/cli/SettingsOptions.h"
#include "core/base/Error.h"
#include "core/judge/JudgeTools.h"

namespace pairmark::cli {

void addRequests(const Command& program)
{
    struct Arguments {
        std::optional<QString> output;
        QString input;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand(
        "requests", Tr::tr("Exchange requests and answers through files, or cancel a batch"));
    command.explain(Tr::tr(
        "Run a step with --offline, export, have the file answered, import, and run the step\n"
        "again, until it finishes. Both files are in OpenAI's batch format."));

    const Command exporting =
        command.subcommand("export", Tr::tr("Write the requests that have no answer"));
    exporting.project();
    exporting.option("-o,--output", "FILE", given->output, Tr::tr("The JSON Lines file to write"));
    exporting.onRead([given](Project& project, Console& console) {
        if (!given->output) {
            throw inputError(Tr::tr("Name the file to write with -o."));
        }
        console.print(exportRequests(project, given->output.value_or(QString())));
    });

    const Command importing = command.subcommand("import", Tr::tr("Take in a file of answers"));
    importing.project();
    importing.argument("FILE", given->input, Tr::tr("A JSON Lines file of answers, in any order"));
    importing.onChange([given](Project& project, Console& console) {
        console.print(importAnswers(project, given->input, console));
    });

    const Command cancelling = command.subcommand(
        "cancel", Tr::tr("Stop the open batches, and keep what they have answered"));
    cancelling.project();
    given->options.declareJudge(cancelling);
    cancelling.onChange([given](Project& project, Console& console) {
        given->options.saveTo(project);
        console.print(cancelBatches(project, given->options.access(project).key, console));
    });
}

} // namespace pairmark::cli
