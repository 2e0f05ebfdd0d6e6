#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "app/cli/commands/UndoCommands.h"
#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/import/RubricTable.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/Results.h"
#include "core/rubric/scores/WhatIf.h"

namespace pairmark::cli {
namespace {

struct FeaturesArguments {
    QStringList names;
    std::optional<QString> by;
    QString name;
    QString other;
    std::optional<QString> description;
    std::optional<QString> low;
    std::optional<QString> high;
    std::optional<double> weight;
    std::optional<QString> from;
    std::optional<QString> to;
    std::optional<QString> encoding;
    bool isReversed = false;
    bool isForward = false;

    /// The feature with this name, and whichever of its words were given.
    Feature worded(const QString& newName, Feature feature = {}) const
    {
        feature.name = newName;
        feature.description = description.value_or(feature.description);
        feature.low = low.value_or(feature.low);
        feature.high = high.value_or(feature.high);
        return feature;
    }
};

using GivenFeatures = std::shared_ptr<FeaturesArguments>;

void applyOnRun(const Command& command, const GivenFeatures& given,
                std::function<void(Project&, Console&)> edit)
{
    command.onChange([given, edit = std::move(edit)](Project& project, Console& console) {
        edit(project, console);
        if (const std::optional<Results> results = currentResults(project, console)) {
            printRubric(project, *results, console);
        } else {
            console.print(Tr::tr("Done. Scores follow once the items have been compared."));
        }
    });
}

void declareWords(const Command& command, const GivenFeatures& given)
{
    command.option("--description", "TEXT", given->description,
                   Tr::tr("A sentence from which a person could score it"));
    command.option("--low", "TEXT", given->low, Tr::tr("What a weak text looks like"));
    command.option("--high", "TEXT", given->high, Tr::tr("What a strong text looks like"));
}

void addChoices(const Command& features, const GivenFeatures& given)
{
    const auto add = [&](const char* name, Feature::Choice choice, const QString& summary) {
        const Command command = features.subcommand(name, summary);
        command.arguments("FEATURE", given->names, Tr::tr("The features' names"));
        if (choice == Feature::Choice::Keep) {
            declareActor(command, given->by);
        }
        applyOnRun(command, given, [given, choice](Project& project, Console&) {
            chooseFeatures(project, given->names, choice, given->by.value_or(QString()));
        });
    };
    add("drop", Feature::Choice::Drop, Tr::tr("Take features out of the rubric"));
    add("keep", Feature::Choice::Keep, Tr::tr("Keep features whatever their reliability"));
    add("auto", Feature::Choice::Auto, Tr::tr("Let reliability decide again"));

    const Command weigh = features.subcommand(
        "weigh", Tr::tr("Make the overall score a weighted mean of the rubric"));
    weigh.arguments("FEATURE", given->names, Tr::tr("The features' names"));
    weigh.option("--weight", "W", given->weight, Tr::tr("Theirs; the others have 1 (default 1)"));
    applyOnRun(weigh, given, [given](Project& project, Console&) {
        weighFeatures(project, given->names, given->weight.value_or(1));
    });
    applyOnRun(
        features.subcommand("unweigh", Tr::tr("Go back to the judge's own overall verdicts")),
        given, [](Project& project, Console&) { clearWeights(project); });
}

void addWordings(const Command& features, const GivenFeatures& given)
{
    const Command rename =
        features.subcommand("rename", Tr::tr("Change a feature's name or description"));
    rename.argument("FEATURE", given->name, Tr::tr("Its name now"));
    rename.argument("NAME", given->other, Tr::tr("Its new name, or the same"));
    declareWords(rename, given);
    applyOnRun(rename, given, [given](Project& project, Console&) {
        rewordFeature(project, given->name,
                      given->worded(given->other, editableFeature(project, given->name)));
    });

    const Command add =
        features.subcommand("add", Tr::tr("Add a feature of your own, which the next run scores"));
    add.argument("NAME", given->name, Tr::tr("Its name"));
    declareWords(add, given);
    applyOnRun(add, given, [given](Project& project, Console&) {
        addOwnFeatures(project, {given->worded(given->name)});
    });

    const Command table =
        features.subcommand("import", Tr::tr("Add the features of a rubric table"));
    table.argument("FILE", given->other,
                   Tr::tr("With a column “feature” or “criterion”, and any of description, low, "
                          "high and weight"));
    table.option("--encoding", "E", given->encoding,
                 Tr::tr("Such as windows-1252 (default UTF-8)"));
    applyOnRun(table, given, [given](Project& project, Console& console) {
        addOwnFeatures(project,
                       readRubricTable(given->other, given->encoding.value_or(QString()), console));
    });
}

void addRegroupings(const Command& features, const GivenFeatures& given)
{
    const Command merge = features.subcommand("merge", Tr::tr("Count several features as one"));
    merge.arguments("FEATURE", given->names, Tr::tr("Two or more; the first gives its name to all"),
                    2);
    applyOnRun(merge, given,
               [given](Project& project, Console&) { mergeFeatures(project, given->names); });

    const Command unmerge =
        features.subcommand("unmerge", Tr::tr("Free what was merged into a feature"));
    unmerge.argument("FEATURE", given->name, Tr::tr("The feature that others were merged into"));
    applyOnRun(unmerge, given,
               [given](Project& project, Console&) { unmergeFeature(project, given->name); });

    const Command split =
        features.subcommand("split", Tr::tr("Make a new feature of some of a feature's citations"));
    split.argument("FEATURE", given->name, Tr::tr("The feature to split"));
    split.argument("NAME", given->other, Tr::tr("The new feature's name"));
    split.arguments("WORDING", given->names, Tr::tr("The citations' names, as `show` lists them"));
    declareWords(split, given);
    applyOnRun(split, given, [given](Project& project, Console&) {
        splitFeature(project, given->name, given->worded(given->other), given->names);
    });

    const Command move = features.subcommand("move", Tr::tr("Move citations to another feature"));
    move.arguments("WORDING", given->names, Tr::tr("The citations' names, as `show` lists them"));
    move.option("--from", "FEATURE", given->from, Tr::tr("The feature to leave (default: all)"));
    move.option("--to", "FEATURE", given->to, Tr::tr("The feature to join (default: none)"));
    move.flag("--reversed", given->isReversed,
              Tr::tr("More of the wording is less of that feature"));
    move.flag("--forward", given->isForward, Tr::tr("More of the wording is more of that feature"));
    applyOnRun(move, given, [given](Project& project, Console&) {
        moveWordings(project, given->names, given->from.value_or(QString()),
                     given->to.value_or(QString()),
                     given->isReversed || given->isForward ? std::optional(given->isReversed)
                                                           : std::nullopt);
    });
}

void addUndoing(const Command& features, const GivenFeatures& given)
{
    for (const EditStep step : {EditStep::Undo, EditStep::Redo}) {
        applyOnRun(declareEditStep(features, step), given,
                   [step](Project& project, Console& console) {
                       console.notice(takeEditStep(project, step));
                   });
    }
}

void addWhatIf(const Command& features, const GivenFeatures& given)
{
    const Command command = features.subcommand(
        "what-if", Tr::tr("Try another reliability threshold, and change nothing"));
    command.argument("R", given->other, Tr::tr("From 0 to 1"));
    command.onRead([given](Project& project, Console& console) {
        const WhatIf tried =
            whatIf(project, readNumber(given->other).value_or(stats::unknown), console);
        console.print((QStringList{tried.summary} + tried.changes).join(u'\n'));
    });
}

} // namespace

void addFeatures(const Command& program)
{
    const auto given = std::make_shared<FeaturesArguments>();
    const Command command = program.subcommand("features", Tr::tr("Show the rubric, or change it"));
    command.project();
    command.explain(Tr::tr("A change costs nothing, and the scores follow at once."));

    const Command show =
        command.subcommand("show", Tr::tr("Describe a feature, with its citations"));
    show.argument("FEATURE", given->name, Tr::tr("Its name"));
    show.onRead([given](Project& project, Console& console) {
        printFeature(project, editableFeature(project, given->name), console);
    });
    addChoices(command, given);
    addWordings(command, given);
    addRegroupings(command, given);
    addUndoing(command, given);
    addWhatIf(command, given);
    command.onRead([given](Project& project, Console& console) {
        printRubric(project, requireResults(project, console), console);
    });
}

} // namespace pairmark::cli
