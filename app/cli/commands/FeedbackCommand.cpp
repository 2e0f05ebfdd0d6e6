#include "app/cli/SettingsOptions.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/feedback/Drafts.h"
#include "core/feedback/Earlier.h"
#include "core/feedback/HandingBack.h"
#include "core/feedback/Sheets.h"

#include <ranges>

namespace pairmark::cli {
namespace {

struct FeedbackArguments {
    QString item;
    QString path;
    QStringList items;
    QString number;
    bool isEarlier = false;
    bool isWithdrawn = false;
    std::optional<QString> format;
    std::optional<QString> teacher;
    std::optional<QString> readingLevel;
    std::optional<QString> compares;
    SettingsOptions options;
};
using GivenFeedback = std::shared_ptr<FeedbackArguments>;

void printEarlier(Project& project, const QString& item, Console& console)
{
    const std::vector<EarlierWork> all = readEarlierWork(project, item);
    if (all.empty()) {
        console.notice(Tr::tr("“%1” has no earlier mark or feedback.").arg(item));
    }
    for (const auto& [index, work] : std::views::enumerate(all)) {
        const QString words = work.kind == EarlierWork::Kind::Feedback ? work.value : work.reason;
        console.print(u"=== %1. %2\n%3"_s.arg(QString::number(index + 1), work.title,
                                              words.isEmpty() ? words : words + u'\n'));
    }
}

void addEditing(const Command& feedback, const GivenFeedback& given)
{
    const Command show = feedback.subcommand(
        "show", Tr::tr("Print an item's feedback, in the form in which it is edited"));
    show.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    show.flag("--earlier", given->isEarlier,
              Tr::tr("Your marks and feedback that have since been replaced"));
    show.onRead([given](Project& project, Console& console) {
        if (given->isEarlier) {
            printEarlier(project, given->item, console);
            return;
        }
        const Cohort cohort = readCohort(project, console);
        console.print(SheetMaker(project, cohort.results, cohort.marks)
                          .bodyOf(findItem(cohort.results.items, given->item)));
    });

    const Command restore =
        feedback.subcommand("restore", Tr::tr("Bring an earlier mark or feedback back"));
    restore.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    restore.argument("NUMBER", given->number, Tr::tr("As `show --earlier` lists it"));
    restore.onChange([given](Project& project, Console& console) {
        console.print(restoreEarlierWork(project, given->item, given->number.toInt(), console));
    });

    const Command edit = feedback.subcommand("edit", Tr::tr("Replace it with your own words"));
    edit.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    edit.argument(
        "FILE", given->path,
        Tr::tr(
            "Text in which # starts a heading and > a quotation; empty to have it drafted again"));
    edit.onChange([given](Project& project, Console& console) {
        const std::optional<QString> body = decodeText(readFile(given->path), {});
        if (!body) {
            throw inputError(Tr::tr("%1 is not plain text in UTF-8.").arg(shownPath(given->path)));
        }
        editFeedback(project, given->item, *body);
        console.print(Tr::tr("Saved the feedback for %1.").arg(given->item));
    });
}

void addSigning(const Command& feedback, const GivenFeedback& given)
{
    const Command style = feedback.subcommand("style", Tr::tr("Say how the feedback is to read"));
    style.option("--teacher", "NAME", given->teacher, Tr::tr("The name at the foot of each sheet"));
    style.option("--reading-level", "TEXT", given->readingLevel,
                 Tr::tr("Such as “age 11” or “B1”"));
    style.option("--compare", "on|off", given->compares,
                 Tr::tr("Show how each text stands in its class (at first off)"));
    style.onChange([given](Project& project, Console&) {
        const FeedbackStyle before = readFeedbackStyle(project);
        if (given->compares && given->compares != u"on" && given->compares != u"off") {
            throw inputError(
                Tr::tr("Choose %1 or %2, not “%3”.").arg(u"on"_s, u"off"_s, *given->compares));
        }
        saveFeedbackStyle(project, {given->teacher.value_or(before.teacher),
                                    given->readingLevel.value_or(before.readingLevel),
                                    given->compares ? given->compares == u"on" : before.compares});
    });

    const Command approve =
        feedback.subcommand("approve", Tr::tr("Tick sheets as read and approved"));
    approve.arguments("ITEM", given->items, Tr::tr("The items' identifiers or names"));
    approve.flag("--withdraw", given->isWithdrawn, Tr::tr("Take the tick back"));
    approve.onChange([given](Project& project, Console& console) {
        const Cohort cohort = readCohort(project, console);
        const SheetMaker maker(project, cohort.results, cohort.marks);
        maker.approve(given->items, !given->isWithdrawn);
        console.print(Tr::tr("%Ln sheet(s) approved.", nullptr, int(maker.approved().size())));
    });
}

} // namespace

void addFeedback(const Command& program)
{
    const auto given = std::make_shared<FeedbackArguments>();
    const Command command =
        program.subcommand("feedback", Tr::tr("Make a feedback sheet for each writer"));
    command.project();

    const Command draft = command.subcommand(
        "draft", Tr::tr("Have the judge read each text, for feedback and for signs of risk"));
    given->options.declareJudge(draft);
    given->options.declareDelivery(draft);
    draft.onChange([given](Project& project, Console& console) {
        given->options.saveTo(project);
        console.print(draftMissingFeedback(project, given->options.access(project), console));
    });
    addEditing(command, given);
    addSigning(command, given);

    const Command write = command.subcommand("write", Tr::tr("Write the sheets"));
    write.argument(
        "PATH", given->path,
        Tr::tr("A folder for a file each, one .pdf to print, or a .zip for Canvas or Moodle"));
    write.arguments("ITEM", given->items,
                    Tr::tr("Just these (default: all that have a score or a mark)"), 0);
    write.option("--format", "pdf|html", given->format, Tr::tr("Just this one (default: both)"));
    write.onRead([given](Project& project, Console& console) {
        const QStringList both{u"pdf"_s, u"html"_s};
        if (given->format && !both.contains(*given->format)) {
            throw inputError(
                Tr::tr("Choose %1 or %2, not “%3”.").arg(both[0], both[1], *given->format));
        }
        console.print(writeFeedbackSheets(project, given->path, given->items,
                                          given->format ? QStringList{*given->format} : both,
                                          console));
    });
}

} // namespace pairmark::cli
