#include "app/cli/CommandLine.h"

#include "app/cli/Command.h"
#include "app/cli/Outline.h"
#include "core/base/Error.h"

#include <CLI/CLI.hpp>

#include <ranges>

namespace pairmark::cli {
namespace {

void declareCommands(const Command& program)
{
    for (const auto add :
         {addDemo,     addImport,       addImportVerdicts, addImportPairs, addItems,
          addRun,      addCompare,      addGroup,          addFit,         addFeatures,
          addImprove,  addSettle,       addFreeze,         addScore,       addVersus,
          addWhy,      addUndoAndRedo,  addMarks,          addLevels,      addReview,
          addFeedback, addReport,       addGradebook,      addJob,         addShortlist,
          addDecide,   addPanel,        addAudit,          addOutcomes,    addTraits,
          addExport,   addStatus,       addModels,         addTestJudge,   addPrices,
          addRequests, addDownloadModel}) {
        add(program);
    }
    program.explain(
        Tr::tr("The usual path:\n"
               "  pairmark-cli import class.pairmark essays/\n"
               "  pairmark-cli run class.pairmark --task \"...\" --endpoint URL --model NAME\n"
               "  pairmark-cli export class.pairmark scores -o scores.csv\n\n"
               "Each command has its own --help."));
}

ExitCode exitCodeOf(Error::Kind kind)
{
    if (kind == Error::Kind::Cancelled) {
        return Interrupted;
    }
    if (kind == Error::Kind::Queued) {
        return Success;
    }
    return kind == Error::Kind::Incomplete ? Incomplete : Failure;
}

Outline outlineOf(const CLI::App& app)
{
    const auto text = QString::fromStdString;
    Outline outline{text(app.get_name()), text(app.get_description()), text(app.get_footer())};
    for (const CLI::Option* option : app.get_options()) {
        if (option != app.get_help_ptr()) {
            outline.parameters.push_back(
                {text(option->get_name(true, option->nonpositional())).split(u','),
                 text(option->get_type_name()), text(option->get_description()),
                 option->get_required()});
        }
    }
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        outline.subcommands.push_back(outlineOf(*subcommand));
    }
    return outline;
}

/// Two commands that only the build and the shells' completion call.
std::optional<QString> selfDescription(const CLI::App& app, const QStringList& arguments)
{
    if (arguments == QStringList{u"describe-all"_s}) {
        return manualOf(outlineOf(app));
    }
    if (arguments.size() > 1 && arguments.front() == u"describe-next") {
        return completionsAfter(outlineOf(app), arguments.sliced(1, arguments.size() - 2),
                                arguments.back().startsWith(u'-'))
            .join(u'\n');
    }
    return std::nullopt;
}

ExitCode parseAndRun(const QStringList& arguments, Console& console)
{
    CLI::App app(Tr::tr("Finds the rubric that tells a pile of texts apart, and scores each text "
                        "with error bars.")
                     .toStdString(),
                 "pairmark-cli");
    app.set_version_flag("--version",
                         "pairmark-cli " + QCoreApplication::applicationVersion().toStdString());
    app.get_formatter()->column_width(28);
    app.get_formatter()->label("REQUIRED", "");
    Command::Call call;
    declareCommands({app, call});
    if (const std::optional<QString> description = selfDescription(app, arguments)) {
        console.print(*description);
        return Success;
    }

    auto reversed = arguments | std::views::reverse | std::views::transform(&QString::toStdString)
                    | std::ranges::to<std::vector>();
    try {
        app.parse(reversed);
    } catch (const CLI::CallForHelp&) {
        console.print(QString::fromStdString(app.help()).trimmed());
        return Success;
    } catch (const CLI::CallForVersion& version) {
        console.print(QString::fromUtf8(version.what()));
        return Success;
    } catch (const CLI::ParseError& error) {
        console.notice(Tr::tr("%1; see --help.").arg(QString::fromUtf8(error.what())));
        return WrongUsage;
    }
    if (!call.action) {
        console.notice(QString::fromStdString(app.help()).trimmed());
        return WrongUsage;
    }
    call.action(console);
    console.clearProgress();
    return Success;
}

} // namespace

ExitCode runCommandLine(const QStringList& arguments, Console& console)
{
    try {
        return parseAndRun(arguments, console);
    } catch (const Error& error) {
        console.notice(error.message());
        return exitCodeOf(error.kind());
    } catch (const std::exception& error) {
        console.notice(
            Tr::tr("Pairmark failed unexpectedly: %1.").arg(QString::fromUtf8(error.what())));
        return Failure;
    }
}

} // namespace pairmark::cli
