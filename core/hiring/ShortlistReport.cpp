#include "core/hiring/ShortlistReport.h"

#include "core/base/TableWriter.h"
#include "core/base/Tr.h"
#include "core/hiring/fairness/FairnessReport.h"
#include "core/items/ErasedTraces.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/scale/published/ReportParts.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Operation.h"

#include <ranges>

namespace pairmark {
namespace {

/// More would be read in a spreadsheet. Close calls under the cut only fill the first rows.
constexpr qsizetype maxRows = 300;
constexpr qsizetype maxRowsWithCloseCalls = 100;

QStringList rowOf(const Shortlist::Candidate& candidate, const Selection& selection)
{
    const Results& results = selection.results;
    const Item& item = results.items[candidate.item];
    const Claims& claims = selection.casework.claims;
    QStringList cells{item.label(), scoreText(results.overall.shown(candidate.item)),
                      chanceText(candidate.chance)};
    for (std::size_t mustHave = 0; mustHave < claims.mustHaves().size(); ++mustHave) {
        cells.append(answerText(claims.on(item.id, mustHave).answer()));
    }
    QStringList notes = QStringList{candidate.standing(), selection.casework.decisionText(item.id)}
                        + notesOn(results, candidate.item);
    notes.removeAll(QString());
    return cells << notes.join(u"; ");
}

void addList(Report& report, const Selection& selection)
{
    const Shortlist& shortlist = selection.shortlist;
    Report::Grid list{
        {Tr::tr("Candidate"), Tr::tr("Score"), Tr::tr("Chance of top %1").arg(shortlist.size)}};
    for (const MustHave& each : selection.casework.claims.mustHaves()) {
        list.header.append(each.name);
    }
    list.header.append(Tr::tr("Standing"));
    qsizetype wanted = 0;
    for (const Shortlist::Candidate& each : shortlist.candidates) {
        if ((each.isListed || each.isClose())
            && ++wanted <= (each.isListed ? maxRows : maxRowsWithCloseCalls)) {
            list.rows.append(rowOf(each, selection));
        }
    }
    report.add(list);
    if (list.rows.size() < wanted) {
        report.note(Tr::tr("Only the first %1 are shown; the exported table has everyone.")
                        .arg(list.rows.size()));
    }
}

void addThoseMissing(Report& report, const Selection& selection)
{
    const Results& results = selection.results;
    if (!selection.shortlist.passedOver.empty()) {
        report.say(Tr::tr("This list is drawn only from those who meet every must-have, which "
                          "passes over %Ln candidate(s). One that is not stated may still be met.",
                          nullptr, int(selection.shortlist.passedOver.size())));
    }
    QStringList labels;
    for (const std::size_t item : selection.shortlist.unranked) {
        const QString notes = notesOn(results, item).join(u", ");
        labels.append(results.items[item].label()
                      + (notes.isEmpty() ? notes : u" (%1)"_s.arg(notes)));
    }
    if (!labels.isEmpty()) {
        report.say(Tr::tr("They have no usable score, which is not a low one: %1.")
                       .arg(labels.join(u", ")),
                   Tr::tr("Not ranked."));
    }
}

void addAssessment(Report& report, Project& project, const Selection& selection)
{
    const Results& results = selection.results;
    report.heading(Tr::tr("What was assessed"));
    Report::Grid facts = provenanceOf(results);
    const auto leftOut = std::ranges::count_if(
        selection.applicants, [&](std::size_t item) { return results.items[item].isLeftOut; });
    facts.rows.append({Tr::tr("Left out"), QString::number(leftOut)});
    facts.rows.append({Tr::tr("Erased"), QString::number(countErasures(project))});
    report.add(facts);
    if (!results.rubric().empty()) {
        report.add(rubricGrid(results));
    }
    for (const FittedFeature& fitted : results.features) {
        if (!fitted.isKept) {
            report.note(Tr::tr("%1: %2").arg(fitted.feature.name, standingOf(fitted)));
        }
    }
}

} // namespace

Report shortlistReport(Project& project, const Selection& selection)
{
    const Shortlist& shortlist = selection.shortlist;
    Report report{Tr::tr("Shortlist of %1").arg(shortlist.size), subtitleFor(selection.task)};
    addCaveats(report, selection.results);
    report.say(
        Tr::tr("Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those "
               "before you decide, or settle them with more comparisons.",
               nullptr, int(shortlist.closeCalls().size()))
            .arg(shortlist.candidates.size()));
    addList(report, selection);
    addThoseMissing(report, selection);
    snapshot(project, [&] {
        addFairness(report, project, selection);
        addAssessment(report, project, selection);
    });
    return report;
}

void writeCandidates(const Selection& selection, const QStringList& groups, TableWriter& table)
{
    const Results& results = selection.results;
    const Claims& claims = selection.casework.claims;
    const QString judges = judgeNames(results);
    table.texts(u"item,name,overall,se,chance,listed,close,scale,judge"_s.split(u',') + groups
                + u"flags,applicant_id,decision"_s.split(u','));
    for (const MustHave& each : claims.mustHaves()) {
        table.text(each.name + u" (must-have)"_s);
    }
    table.endRow();

    const auto addRow = [&](const Shortlist::Candidate& each) {
        const Item& item = results.items[each.item];
        const stats::Estimate score = results.overall.shown(each.item);
        table.text(item.identifier)
            .text(item.name)
            .number(score.value, 1)
            .number(score.error, 1)
            .number(each.chance, 3);
        table.yesNo(each.isListed).yesNo(each.isClose()).text(results.scale).text(judges);
        for (const QString& column : groups) {
            table.text(valueIn(selection.metadata[each.item], column).value_or(QString()));
        }
        const DecisionEntry* decision = selection.casework.decisionOn(item.id);
        table.texts({flagsOf(results, each.item),
                     applicantIdOf(item, selection.metadata[each.item]),
                     decision != nullptr ? keywordOf(decision->disposition) : QString()});
        for (std::size_t mustHave = 0; mustHave < claims.mustHaves().size(); ++mustHave) {
            table.text(keywordOf(claims.on(item.id, mustHave).answer()));
        }
        table.endRow();
    };
    std::ranges::for_each(selection.shortlist.candidates, addRow);
    for (const std::size_t item :
         std::array{selection.shortlist.passedOver, selection.shortlist.unranked}
             | std::views::join) {
        addRow({item, stats::unknown});
    }
}

Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    const auto selection =
        std::make_shared<const Selection>(readSelection(project, choice, monitor));
    return {shortlistReport(project, *selection),
            [selection](TableWriter& table) { writeCandidates(*selection, {}, table); }};
}

} // namespace pairmark
