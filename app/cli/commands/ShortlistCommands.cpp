#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "core/base/Tr.h"
#include "core/hiring/Audit.h"
#include "core/hiring/Explanation.h"
#include "core/hiring/Panel.h"
#include "core/hiring/PanelReport.h"
#include "core/hiring/ShortlistReport.h"
#include "core/hiring/fairness/Impact.h"
#include "core/scale/Scales.h"
#include "core/store/Operation.h"

namespace pairmark::cli {
namespace {

void deliverReport(const Report& report, const std::optional<QString>& output, Console& console)
{
    output ? saveReport(report, *output) : console.print(plainTextOf(report));
}

} // namespace

void addShortlist(const Command& program)
{
    struct Arguments {
        std::optional<QString> output;
        ShortlistOptions shortlist;
        std::optional<QString> groups;
        std::optional<QString> audit;
        std::optional<QString> explained;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("shortlist", Tr::tr("List the best, and who is too close to call"));
    declareOutput(command, given->output);
    const QString& path = command.project();
    given->shortlist.declare(command);
    command.option("--by", "COLUMNS", given->groups,
                   Tr::tr("Rates and impact ratios by these metadata columns: \"sex,ethnicity\""));
    command.option("--audit", "FOLDER", given->audit,
                   Tr::tr("Write the whole record here, freezing the scores if need be"));
    command.option("--explain", "ITEM", given->explained,
                   Tr::tr("In place of the list, what this candidate can be told of their result"));

    command.onRun([given, &path](Console& console) {
        const auto act = [&](Project& project) {
            ShortlistChoice choice = given->shortlist.choice(project);
            if (given->groups) {
                choice.groups = given->groups->split(u',', Qt::SkipEmptyParts);
            } else if (given->audit) {
                choice.groups = groupColumnsAmong(readMetadataNames(project));
            }
            if (given->audit) {
                console.notice(exportAudit(project, choice, *given->audit, console));
            }
            given->explained ? deliverReport(explanationFor(project, *given->explained, console),
                                             given->output, console)
                             : deliver(shortlistFindings(project, choice, console), given->output,
                                       project, console);
        };
        // An audit of frozen scores only reads, so that it works on a copy that is locked away.
        if (Project project(path, Project::Access::Read);
            !given->audit || !readScaleNames(project).isEmpty()) {
            act(project);
            return;
        }
        workOn(path, Project::Access::Write, console, act);
    });
}

void addDecide(const Command& program)
{
    struct Arguments {
        QStringList words;
        std::optional<QString> reason;
        std::optional<QString> by;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("decide", Tr::tr("Record a decision on one candidate or many"));
    command.project();
    command.arguments("ITEM", given->words,
                      Tr::tr("Identifiers or names, and then advance, hold or reject"), 2);
    command.option("--reason", "TEXT", given->reason, Tr::tr("Why. The candidate may be shown it"));
    declareActor(command, given->by);
    command.explain(Tr::tr(
        "A decision cannot be undone; a later one takes its place, and both stay in the log."));
    command.onChange([given](Project& project, Console& console) {
        const Disposition disposition = dispositionNamed(given->words.takeLast());
        console.print(decide(project, given->words, disposition, given->reason.value_or(QString()),
                             given->by.value_or(QString()), console));
    });
}

void addPanel(const Command& program)
{
    struct Arguments {
        std::optional<QString> output;
        QString path;
        QString member;
        QStringList items;
        ShortlistOptions shortlist;
    };
    const auto given = std::make_shared<Arguments>();
    const Command panel = program.subcommand(
        "panel", Tr::tr("Set a panel's blind ratings beside each other and the judge"));
    declareOutput(panel, given->output);
    panel.project();
    panel.onRead([given](Project& project, Console& console) {
        deliverReport(panelReport(project, console), given->output, console);
    });

    const Command pack = panel.subcommand(
        "pack", Tr::tr("Write the blind texts, their evidence and a rating sheet"));
    pack.argument("FOLDER", given->path, Tr::tr("Where to write them"));
    pack.arguments("ITEM", given->items,
                   Tr::tr("Just these (default: those listed, advanced or held, and not rejected)"),
                   0);
    given->shortlist.declare(pack);
    pack.onRead([given](Project& project, Console& console) {
        console.print(exportPack(project, given->shortlist.choice(project), given->items,
                                 given->path, console));
    });

    const Command take = panel.subcommand("take", Tr::tr("Take a member's sheet back"));
    take.argument("FILE", given->path, Tr::tr("The filled sheet"));
    take.argument("NAME", given->member, Tr::tr("Who filled it in"));
    take.onChange([given](Project& project, Console& console) {
        console.print(importRatings(project, given->path, given->member, console));
    });
}

} // namespace pairmark::cli
