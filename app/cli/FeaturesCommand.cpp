#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "core/project/Project.h"
#include "core/rubric/FeatureEdits.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {
namespace {

struct Arguments {
    QString project;
    QStringList names;
    QString name;
    QString newName;
    std::optional<QString> description;
};

using Edit = std::function<void(Project&, const Arguments&)>;

void applyOnRun(const Command& command, const std::shared_ptr<Arguments>& given, Edit edit)
{
    command.onRun([given, edit = std::move(edit)](Console& console) {
        Project project(given->project, Project::Access::Write);
        edit(project, *given);
        if (const std::optional<Results> results = workflow::currentResults(project, console)) {
            printRubric(project, *results, console);
        }
    });
}

void addChoices(const Command& features, const std::shared_ptr<Arguments>& given)
{
    const auto add = [&](const char* name, Feature::Choice choice, const QString& summary) {
        const Command command = features.subcommand(name, summary);
        command.arguments("FEATURE", given->names, Tr::tr("The features' names"));
        applyOnRun(command, given, [choice](Project& project, const Arguments& with) {
            chooseFeatures(project, with.names, choice);
        });
    };
    add("drop", Feature::Choice::Drop, Tr::tr("Take features out of the rubric"));
    add("keep", Feature::Choice::Keep, Tr::tr("Keep features whatever their reliability"));
    add("auto", Feature::Choice::Auto, Tr::tr("Let reliability decide again"));
}

void addEdits(const Command& features, const std::shared_ptr<Arguments>& given)
{
    const QString descriptionHelp = Tr::tr("A sentence from which a person could score it");

    const Command rename =
        features.subcommand("rename", Tr::tr("Change a feature's name or description"));
    rename.argument("FEATURE", given->name, Tr::tr("Its name now"));
    rename.argument("NAME", given->newName, Tr::tr("Its new name"));
    rename.option("--description", "TEXT", given->description, descriptionHelp);
    applyOnRun(rename, given, [](Project& project, const Arguments& with) {
        renameFeature(project, with.name, with.newName, with.description);
    });

    const Command merge = features.subcommand("merge", Tr::tr("Count several features as one"));
    merge.arguments("FEATURE", given->names, Tr::tr("Two or more; the first gives its name to all"),
                    2);
    applyOnRun(merge, given,
               [](Project& project, const Arguments& with) { mergeFeatures(project, with.names); });

    const Command unmerge = features.subcommand("unmerge", Tr::tr("Undo a merge"));
    unmerge.argument("FEATURE", given->name, Tr::tr("The feature that others were merged into"));
    applyOnRun(unmerge, given,
               [](Project& project, const Arguments& with) { unmergeFeature(project, with.name); });

    const Command add =
        features.subcommand("add", Tr::tr("Add a feature of your own, which the next run scores"));
    add.argument("NAME", given->name, Tr::tr("Its name"));
    add.option("--description", "TEXT", given->description, descriptionHelp);
    applyOnRun(add, given, [](Project& project, const Arguments& with) {
        addOwnFeature(project, with.name, with.description.value_or(QString()));
    });
}

} // namespace

void addFeatures(const Command& program)
{
    const auto given = std::make_shared<Arguments>();
    const Command command = program.subcommand("features", Tr::tr("Show the rubric, or change it"));
    command.project(given->project);
    command.explain(Tr::tr("A change costs nothing, and the scores follow at once."));
    addChoices(command, given);
    addEdits(command, given);

    command.onRun([given](Console& console) {
        Project project(given->project, Project::Access::Read);
        printRubric(project, workflow::requireResults(project, console), console);
    });
}

} // namespace pairmark::cli
