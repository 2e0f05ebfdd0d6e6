#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/marks/ClassReport.h"
#include "core/marks/MarkEdits.h"
#include "core/marks/Moderation.h"
#include "core/marks/levels/LevelEdits.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/Published.h"

namespace pairmark::cli {
namespace {

struct MarksArguments {
    QString item;
    QString mark;
    QString rule;
    QStringList words;
    std::optional<QString> reason;
    std::optional<QString> marker;
    std::optional<QString> letters;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> step;
};
using GivenMarks = std::shared_ptr<MarksArguments>;

void printMarks(const Cohort& cohort, Console& console, bool listsAll)
{
    const Marks& marks = cohort.marks;
    Report report;
    const bool hasMarks = std::ranges::any_of(marks.marks, &Mark::isGiven);
    if (listsAll && (hasMarks || std::ranges::any_of(marks.marks, &Mark::hasLapsed))) {
        report.add(marksGrid(cohort));
    } else if (hasMarks) {
        report.say(Tr::tr("%Ln item(s) with a mark.", nullptr,
                          int(std::ranges::count_if(marks.marks, &Mark::isGiven))));
    }
    if (const QString note = marks.curve ? outlierText(cohort.results, marks) : marks.problem;
        !note.isEmpty()) {
        report.say(note);
    }
    QStringList suggested;
    for (const std::size_t item : marks.suggestions) {
        suggested.append(cohort.results.items[item].identifier);
    }
    if (!suggested.isEmpty()) {
        report.say(
            Tr::tr("Best to mark yourself, from weak to strong: %1").arg(suggested.join(u", ")));
    }
    console.print(plainTextOf(report));
    warnAbout(cohort.results, console);
}

/// Runs a change, and then says where the marks stand.
void changeMarks(const Command& command,
                 const std::function<void(Project&, const Results&, Console&)>& change)
{
    command.onChange([change](Project& project, Console& console) {
        Results results = publishedOrUnscored(project, console);
        change(project, results, console);
        printMarks(cohortOf(project, std::move(results)), console, false);
    });
}

std::vector<std::pair<QString, QString>> assignmentsIn(const QStringList& words,
                                                       const QString& form)
{
    std::vector<std::pair<QString, QString>> typed;
    for (const QString& word : words) {
        if (!word.contains(u'=')) {
            throw inputError(Tr::tr("“%1” is not of the form %2.").arg(word, form));
        }
        typed.emplace_back(word.section(u'=', 0, -2), word.section(u'=', -1));
    }
    return typed;
}

void addModeration(const Command& marks, const GivenMarks& given)
{
    const Command sample =
        marks.subcommand("sample", Tr::tr("Write texts for a colleague to mark blind"));
    sample.argument("FOLDER", given->rule, Tr::tr("It is made if it is missing"));
    sample.onChange([given](Project& project, Console& console) {
        console.print(exportSample(project, given->rule, console));
    });

    const Command moderate =
        marks.subcommand("moderate", Tr::tr("Set a colleague's marks beside yours"));
    moderate.arguments("FILE", given->words, Tr::tr("The sample's sheet, filled in"), 0, 1);
    moderate.option("--by", "NAME", given->marker, Tr::tr("Who filled it in"));
    moderate.onChange([given](Project& project, Console& console) {
        if (!given->words.isEmpty()) {
            importSecondMarks(project, given->words.front(), given->marker.value_or(QString()),
                              console);
        }
        console.print(plainTextOf(moderationReport(project, console)));
    });
}

void addMethods(const Command& marks, const GivenMarks& given)
{
    const auto add = [&](const char* name, const QString& summary, Marking::Method method,
                         const QString& help) {
        const Command command = marks.subcommand(name, summary);
        if (!help.isEmpty()) {
            command.argument("RULE", given->rule, help);
        }
        changeMarks(command, [=](Project& project, const Results& results, Console& console) {
            Marking marking = readMarking(project);
            marking.method = method;
            marking.rule = given->rule;
            saveMarking(project, results, marking, console);
        });
    };
    add("examples", Tr::tr("Follow the marks that you gave (the default)"),
        Marking::Method::Examples, {});
    add("boundaries", Tr::tr("Follow grade boundaries"), Marking::Method::Boundaries,
        Tr::tr("Each mark's lowest score, or weakest item: \"A=575, B=500, C=@essay-7\""));
    add("distribution", Tr::tr("Follow a target distribution"), Marking::Method::Distribution,
        Tr::tr("Each mark's share: \"A=20%, B=50%, C=30%\""));
}

void addScheme(const Command& marks, const GivenMarks& given)
{
    const Command command =
        marks.subcommand("scheme", Tr::tr("Set the range of marks, and any letters"));
    command.option("--out-of", "POINTS", given->max, Tr::tr("The highest mark (at first 100)"));
    command.option("--min", "POINTS", given->min, Tr::tr("The lowest (at first 0)"));
    command.option("--step", "POINTS", given->step,
                   Tr::tr("What marks are rounded to (at first 1)"));
    command.option("--letters", "LIST", given->letters,
                   Tr::tr("Where each starts: \"A=90%, B=80%, C=70%, F=0\""));
    changeMarks(command, [given](Project& project, const Results& results, Console& console) {
        Marking marking = readMarking(project);
        marking.min = given->min.value_or(marking.min);
        marking.max = given->max.value_or(marking.max);
        marking.step = given->step.value_or(marking.step);
        marking.letters = given->letters.value_or(marking.letters);
        saveMarking(project, results, marking, console);
    });
}

void addOwnMarks(const Command& marks, const GivenMarks& given)
{
    const Command give =
        marks.subcommand("give", Tr::tr("Mark items yourself, as examples for the rest"));
    give.arguments("ITEM=MARK", given->words,
                   Tr::tr("Points, a percentage or a letter; nothing after = takes a mark back"));
    changeMarks(give, [given](Project& project, const Results& results, Console&) {
        giveMarks(project, results, assignmentsIn(given->words, u"ITEM=MARK"_s));
    });
    for (const bool isWithdrawal : {false, true}) {
        const Command command =
            isWithdrawal ? marks.subcommand("withdraw", Tr::tr("Take an override back"))
                         : marks.subcommand("override", Tr::tr("Change one mark, and no other"));
        command.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
        if (!isWithdrawal) {
            command.argument("MARK", given->mark, Tr::tr("Points, a percentage or a letter"));
        }
        command.option("--reason", "TEXT", given->reason,
                       Tr::tr("Why; it is needed, and goes into the log"));
        changeMarks(command, [given](Project& project, const Results& results, Console&) {
            overrideMark(project, results, given->item, given->mark,
                         given->reason.value_or(QString()));
        });
    }
}

} // namespace

void addLevels(const Command& program)
{
    const auto given = std::make_shared<MarksArguments>();
    const Command command =
        program.subcommand("levels", Tr::tr("Give each item a level on each criterion"));
    command.project();
    command.explain(
        Tr::tr("By itself, it lists the levels; a question mark shows a doubtful one."));
    const Command give = command.subcommand("give", Tr::tr("Give an item levels yourself"));
    give.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    give.arguments("FEATURE=LEVEL", given->words,
                   Tr::tr("A level's name or worth; nothing after = takes it back"));
    changeMarks(give, [given](Project& project, const Results& results, Console&) {
        giveLevels(project, results, given->item, assignmentsIn(given->words, u"FEATURE=LEVEL"_s));
    });
    command.onRead([](Project& project, Console& console) {
        const Cohort cohort = readCohort(project, console);
        requireLevels(cohort.marks.criteria);
        console.print(plainTextOf({.blocks = {levelsGrid(cohort)}}) + u'\n');
        printMarks(cohort, console, false);
    });
}

void addMarks(const Command& program)
{
    const auto given = std::make_shared<MarksArguments>();
    const Command command = program.subcommand("marks", Tr::tr("Turn the scores into marks"));
    command.project();
    command.explain(Tr::tr("By itself, it lists the marks, and suggests items to mark yourself."));
    addScheme(command, given);
    addOwnMarks(command, given);
    addMethods(command, given);
    addModeration(command, given);
    command.onRead([given](Project& project, Console& console) {
        printMarks(readCohort(project, console), console, true);
    });
}

} // namespace pairmark::cli
