#include "app/cli/SettingsOptions.h"
#include "core/judge/JudgeTools.h"
#include "core/rubric/JudgeTest.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QTemporaryDir>

namespace pairmark::cli {
namespace {

using Use = std::function<QString(Project&, const Access&, Console&)>;

/// A command that talks to a judge: a project's, or one that the options alone describe.
void addJudgeCommand(const Command& program, const char* name, const QString& summary,
                     const Use& use)
{
    struct Arguments {
        QStringList project;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand(name, summary);
    command.arguments("PROJECT", given->project, Tr::tr("A project whose judge to use, if any"), 0,
                      1);
    given->options.declareJudge(command);

    command.onRun([given, use](Console& console) {
        const QTemporaryDir scratch;
        const bool isScratch = given->project.isEmpty();
        workOn(isScratch ? scratch.filePath(u"scratch.pairmark"_s) : given->project.front(),
               isScratch ? Project::Access::Create : Project::Access::Write, console,
               [&](Project& project) {
                   given->options.saveTo(project);
                   console.print(use(project, given->options.access(project), console));
               });
    });
}

} // namespace

void addModels(const Command& program)
{
    addJudgeCommand(program, "models", Tr::tr("List the models that a provider offers"),
                    [](Project& project, const Access& access, Console& console) {
                        return listModelNames(project, access.key, console).join(u'\n');
                    });
}

void addTestJudge(const Command& program)
{
    addJudgeCommand(program, "test-judge",
                    Tr::tr("Send one tiny, real comparison to see whether a judge works"),
                    testJudge);
}

} // namespace pairmark::cli
