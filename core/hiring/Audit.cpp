#include "core/hiring/Audit.h"

#include "core/base/Files.h"
#include "core/base/TableWriter.h"
#include "core/base/Tr.h"
#include "core/hiring/Panel.h"
#include "core/hiring/ShortlistReport.h"
#include "core/hiring/fairness/FairnessReport.h"
#include "core/hiring/fairness/SwapTest.h"
#include "core/hiring/job/Requirements.h"
#include "core/items/import/Removals.h"
#include "core/items/people/Parts.h"
#include "core/judge/requests/Requests.h"
#include "core/scale/Freezing.h"
#include "core/scale/Grounds.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Exports.h"
#include "core/store/Texts.h"

#include <QDir>

#include <ranges>

namespace pairmark {
namespace {

/// The must-haves as they are now, and the features as the scale has them.
std::vector<Requirement> auditedRequirements(Project& project, const Results& results)
{
    std::vector<Feature> features(
        std::from_range, results.features | std::views::transform(&FittedFeature::feature));
    std::ranges::copy_if(groundsOf(project, results).features, std::back_inserter(features),
                         [](const Feature& each) { return each.mergedInto.has_value(); });
    std::ranges::sort(features, {}, &Feature::id);
    return requirementsOf(readMustHaves(project), features);
}

void addApprovals(Report& report, const std::vector<Requirement>& requirements)
{
    Report::Grid grid{{Tr::tr("Must-have or criterion"), Tr::tr("What it means"),
                       Tr::tr("Approved by"), Tr::tr("When (UTC)")}};
    for (const Requirement& each : requirements) {
        if (each.approval.isGiven()) {
            grid.rows.append(
                {each.name, each.description, each.approval.by, timeText(each.approval.time)});
        }
    }
    report.heading(Tr::tr("Approvals"));
    grid.rows.isEmpty() ? report.say(Tr::tr("None is on record, so what was assessed has not been "
                                            "approved as related to the job."))
                        : report.add(grid);
}

void addDecisionCounts(Report& report, Project& project, const Selection& selection)
{
    const std::array<int, 3> erased = countErasedDecisions(project);
    Report::Grid grid{{Tr::tr("Decision"), Tr::tr("People"), Tr::tr("And since erased")}};
    for (const Disposition each : {Disposition::Advance, Disposition::Hold, Disposition::Reject}) {
        const auto count = std::ranges::count(selection.casework.decisions | std::views::values,
                                              each, &DecisionEntry::disposition);
        grid.rows.append(
            {dispositionText(each), QString::number(count), QString::number(erased.at(int(each)))});
    }
    report.heading(Tr::tr("Decisions"));
    report.add(grid);
    if (const int ratings = countErasedRatings(project); ratings > 0) {
        report.note(Tr::tr("Panel ratings of people since erased: %L1.").arg(ratings));
    }
}

void addRemovals(Report& report, Project& project)
{
    report.heading(Tr::tr("What the judge did not see"));
    const QString removals = describeRemovals(project);
    report.say(removals.isEmpty() ? Tr::tr("Nothing was taken out of the texts.") : removals);
    for (const PartKind& each : readPartKinds(project)) {
        if (!each.isJudged) {
            report.say(Tr::tr("%1 (not judged)").arg(partName(each.kind)));
        }
    }
}

/// Returns how many of them have no reason.
int writeThoseLeftOut(Project& project, const Selection& selection, TableWriter& table)
{
    int unexplained = 0;
    table.texts(u"item,name,applicant_id,reason"_s.split(u',') + selection.choice.groups).endRow();
    for (const std::size_t index : selection.applicants) {
        if (const Item& item = selection.results.items[index]; item.isLeftOut) {
            const QString reason = readReasonLeftOut(project, item.id);
            unexplained += int(reason.isEmpty());
            table.texts({item.identifier, item.name, applicantIdOf(item, selection.metadata[index]),
                         reason});
            for (const QString& column : selection.choice.groups) {
                table.text(valueIn(selection.metadata[index], column).value_or(QString()));
            }
            table.endRow();
        }
    }
    return unexplained;
}

/// Word for word, and so not translated.
QByteArray promptsOf(Project& project, const Selection& selection)
{
    QStringList sections{u"# The job's description\n\n"_s + readJobDescription(project),
                         u"# TASK\n\n"_s + selection.task};
    if (const std::optional<Scale> scale = scaleOf(project, selection.results)) {
        sections.append(u"# FEATURES\n\n"_s
                        + wholeQuestion(scale->question, scale->summary).features);
    }
    for (const auto& [judge, prompt, instructions, requests] : readPromptUses(project)) {
        sections.append(u"# %1, to %2 (requests: %3)\n\n%4"_s.arg(
            prompt, judge, QString::number(requests), readText(project, instructions).trimmed()));
    }
    return (sections.join(u"\n\n") + u'\n').toUtf8();
}

} // namespace

QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor)
{
    // Whatever is wrong with the choice shows before anything is frozen.
    Selection selection = readSelection(project, choice, monitor);
    impactsOf(selection);
    makeFolder(folder);
    if (selection.results.scale.isEmpty()) {
        freezeUnlessFrozen(project, monitor);
        selection = readSelection(project, choice, monitor);
    }
    const QDir target(folder);
    const auto save = [&](const QString& name, const TableFiller& fill) {
        saveTable(target.filePath(name + u".csv"_s), project, fill);
    };
    const std::vector<Requirement> requirements = auditedRequirements(project, selection.results);
    int unexplained = 0;
    save(u"candidates"_s,
         [&](TableWriter& table) { writeCandidates(selection, choice.groups, table); });
    save(u"left-out"_s,
         [&](TableWriter& table) { unexplained = writeThoseLeftOut(project, selection, table); });
    save(u"impact"_s, std::bind_front(writeImpacts, std::cref(selection)));
    save(u"approvals"_s, [&](TableWriter& table) {
        table.texts(u"kind,name,description,approved_by,time"_s.split(u',')).endRow();
        const std::array kinds{u"must-have"_s, u"criterion"_s, u"discovered"_s};
        for (const Requirement& each : requirements) {
            table
                .texts({kinds.at(int(each.kind)), each.name, each.description, each.approval.by,
                        each.approval.time})
                .endRow();
        }
    });
    save(u"must-haves"_s, std::bind_front(writeClaims, std::ref(project)));
    save(u"decisions"_s, std::bind_front(writeDecisions, std::ref(project)));
    save(u"ratings"_s, std::bind_front(writeRatings, std::ref(project)));
    save(u"swap-tests"_s, std::bind_front(writeSwapResults, std::ref(project)));
    Monitor quiet; // The caveats are in the report.
    for (const QString& name :
         {u"scores"_s, u"rubric"_s, u"verdicts"_s, u"rankings"_s, u"biases"_s}) {
        save(name, [&](TableWriter& table) {
            scoreTableNamed(name).write(project, selection.results, table, quiet);
        });
    }
    writeFile(target.filePath(u"prompts.txt"_s), promptsOf(project, selection));

    Report report = shortlistReport(project, selection);
    addApprovals(report, requirements);
    addDecisionCounts(report, project, selection);
    if (unexplained > 0) {
        const QString gap =
            Tr::tr("%Ln candidate(s) left out with no reason on record.", nullptr, unexplained);
        report.say(gap, Tr::tr("Note:"));
        monitor.notice(gap);
    }
    addRemovals(report, project);
    for (const QString& name : {u"report.pdf"_s, u"report.html"_s}) {
        saveReport(report, target.filePath(name));
    }
    return Tr::tr("Wrote the report and its tables to %1.").arg(shownPath(folder));
}

} // namespace pairmark
