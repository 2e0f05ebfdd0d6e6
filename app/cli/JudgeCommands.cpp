#include "app/cli/SettingsOptions.h"
#include "core/project/Project.h"
#include "core/workflow/JudgeTools.h"

#include <QTemporaryDir>

namespace pairmark::cli {
namespace {

using Use = std::function<QString(Project&, const workflow::Access&, Console&)>;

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
        Project project(isScratch ? scratch.filePath(u"scratch.pairmark"_s)
                                  : given->project.front(),
                        isScratch ? Project::Access::Create : Project::Access::Write);
        given->options.saveTo(project);
        console.print(use(project, given->options.access(project), console));
    });
}

} // namespace

void addModels(const Command& program)
{
    addJudgeCommand(program, "models", Tr::tr("List the models that a provider offers"),
                    [](Project& project, const workflow::Access& access, Console& console) {
                        return workflow::listModelNames(project, access.key, console).join(u'\n');
                    });
}

void addTestJudge(const Command& program)
{
    addJudgeCommand(program, "test-judge",
                    Tr::tr("Send one tiny, real comparison to see whether a judge works"),
                    workflow::testJudge);
}

} // namespace pairmark::cli
