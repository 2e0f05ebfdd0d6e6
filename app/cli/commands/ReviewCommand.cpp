#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/feedback/ReadingList.h"
#include "core/marks/Cohort.h"
#include "core/marks/ReviewQueue.h"
#include "core/rubric/scores/Agreement.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"
#include "core/rubric/verdicts/OwnVerdicts.h"
#include "core/scale/published/Published.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark::cli {
namespace {

struct ReviewArguments {
    QString first;
    QString second;
    QString winner;
    std::optional<int> minutes;
};

void printNextPair(Project& project, Console& console)
{
    const std::vector<Item> items = readItems(project);
    const std::optional<stats::Pair> pair = nextPairToJudge(items, readOwnVerdicts(project));
    if (!pair) {
        throw inputError(Tr::tr("There is no pair of texts left to judge."));
    }
    for (const auto& [side, index] : {std::pair(u"A"_s, pair->first), {u"B"_s, pair->second}}) {
        console.print(u"=== %1: %2\n\n%3\n"_s.arg(
            side, items[index].identifier,
            readText(project, items[index].judgedText().value_or(TextId{}))));
    }
}

void printAgreement(Project& project, Console& console)
{
    const QString text = agreementText(checkOwnVerdicts(project, console));
    console.print(text.isEmpty() ? Tr::tr("You have judged %Ln pair(s).", nullptr,
                                          int(readOwnVerdicts(project).size()))
                                 : text);
}

void printQueue(Project& project, int minutes, Console& console)
{
    const Cohort cohort = readCohort(project, console);
    const Inspections alarms = readAlarms(project);
    if (alarms.empty()) {
        requireScores(cohort.results);
    }
    warnAbout(cohort.results, console);
    const std::vector<CheckedVerdict> verdicts = checkOwnVerdicts(project, console);
    Report report{agreementText(verdicts)};
    const std::vector<ReviewEntry> list =
        readFirst(cohort.results, alarms, reviewQueue(cohort.results, cohort.marks, verdicts));
    const std::size_t readable = countReadable(list, cohort.results.items, minutes);
    Report::Grid grid;
    for (const ReviewEntry& entry : list | std::views::take(readable)) {
        grid.rows.append({cohort.results.items[entry.item].label(), entry.reason});
    }
    report.add(grid.rows.isEmpty()
                   ? Report::Block(Report::Paragraph{Tr::tr("Nothing needs a second look.")})
                   : grid);
    console.print(plainTextOf(report));
    if (readable < list.size()) {
        console.notice(
            Tr::tr("That is about %1 minutes of reading; --minutes gives up to %Ln more.", nullptr,
                   int(list.size() - readable))
                .arg(minutes));
    }
    console.notice(riskCaveat(cohort.results.items, alarms));
}

} // namespace

void addReview(const Command& program)
{
    const auto given = std::make_shared<ReviewArguments>();

    const Command command = program.subcommand(
        "review", Tr::tr("Judge pairs yourself, and see what needs a second look"));
    command.project();
    command.explain(Tr::tr(
        "By itself, it says how often the model agrees with you, and lists what to look at."));
    command.subcommand("next", Tr::tr("Print a pair of texts to judge")).onRead(printNextPair);

    const Command judge = command.subcommand("judge", Tr::tr("Give your verdict on a pair"));
    judge.argument("FIRST", given->first, Tr::tr("The item that you read as A"));
    judge.argument("SECOND", given->second, Tr::tr("The item that you read as B"));
    judge.argument("WINNER", given->winner, Tr::tr("A or B"), {u"A"_s, u"B"_s, u"a"_s, u"b"_s});
    judge.onChange([given](Project& project, Console& console) {
        judgePair(project, given->first, given->second, given->winner.toUpper() == u"A");
        printAgreement(project, console);
        console.notice(effectOfOwnVerdicts(publishedOrUnscored(project, console)));
    });
    command.subcommand("undo", Tr::tr("Take your last verdict back"))
        .onChange([](Project& project, Console& console) {
            undoOwnVerdict(project);
            printAgreement(project, console);
        });
    command.option("--minutes", "N", given->minutes,
                   Tr::tr("The time that you have to read (default %1)").arg(usualReadingMinutes));
    command.onRead([given](Project& project, Console& console) {
        printQueue(project, given->minutes.value_or(usualReadingMinutes), console);
    });
}

} // namespace pairmark::cli
