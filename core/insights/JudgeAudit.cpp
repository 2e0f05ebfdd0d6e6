#include "core/insights/JudgeAudit.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/ReportParts.h"

#include <numeric>

namespace pairmark {
namespace {

using stats::Attribution;

Report::Grid habitsGrid(const JudgeAudit& audit)
{
    Report::Grid grid{{QString()},
                      {{Tr::tr("Overall verdicts")},
                       {Tr::tr("Picks the text shown first")},
                       {Tr::tr("Picks the longer text")},
                       {Tr::tr("Foretold by length alone")},
                       {Tr::tr("Foretold by the features")}}};
    for (std::size_t judge = 0; judge < audit.judges.size(); ++judge) {
        const Attribution& own = audit.attributions[judge];
        grid.header.append(audit.judges[judge].name);
        grid.rows[0].append(QString::number(own.verdicts));
        for (qsizetype row = 1; const stats::Estimate& share : {own.firstPicks, own.longerPicks,
                                                                own.lengthAccuracy, own.accuracy}) {
            grid.rows[row++].append(shareText(share));
        }
    }
    return grid;
}

void addShares(Report& report, const JudgeAudit& audit)
{
    const auto isExplained = [](const Attribution& each) { return !each.shares.empty(); };
    const auto first = std::ranges::find_if(audit.attributions, isExplained);
    report.heading(Tr::tr("What the overall verdict is made of"));
    if (first == audit.attributions.end()) {
        report.say(Tr::tr("This needs features, and at least 20 overall verdicts from one judge."));
        return;
    }
    std::vector<std::size_t> order(first->shares.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t feature) { return first->shares[feature].value; });
    const bool areSeveral = std::ranges::count_if(audit.attributions, isExplained) > 1;
    std::vector<Report::Bars::Row> rows;
    for (const std::size_t feature : order) {
        for (std::size_t judge = 0; judge < audit.judges.size(); ++judge) {
            if (const Attribution& own = audit.attributions[judge]; isExplained(own)) {
                const QString& name = audit.features[feature + 1].name;
                const stats::Estimate share = own.shares[feature];
                rows.push_back(barFor(
                    areSeveral ? Tr::tr("%1: %2").arg(name, audit.judges[judge].name) : name, share,
                    Tr::tr("%1 (%2 to %3)")
                        .arg(percentText(share.value), percentText(share.low()),
                             percentText(share.high()))));
            }
        }
    }
    report.add(barsAboutZero(std::move(rows)));
    report.note(Tr::tr("Each feature's share of what the features explain, with its 95% interval; "
                       "the line is at 0. "
                       "Features that go together are hard to tell apart, and get wide intervals. "
                       "Dropped features are included."));
}

void addAccords(Report& report, const JudgeAudit& audit)
{
    for (int one = 0; one < std::ssize(audit.judges); ++one) {
        for (int other = one + 1; other < std::ssize(audit.judges); ++other) {
            report.heading(Tr::tr("%1 and %2 on the same pairs")
                               .arg(audit.judges[one].name, audit.judges[other].name));
            Report::Grid grid{{Tr::tr("Feature"), Tr::tr("Pairs"), Tr::tr("Same winner")}};
            for (int feature = 0; feature < std::ssize(audit.features); ++feature) {
                if (const auto [pairs, agreement] = accordOf(audit.evidence, feature, one, other);
                    pairs > 0) {
                    grid.rows.append({displayName(audit.features[feature]), QString::number(pairs),
                                      shareText(agreement)});
                }
            }
            report.add(grid.rows.isEmpty() ? Report::Block(Report::Paragraph{
                                                 Tr::tr("They have judged no pair in common.")})
                                           : grid);
        }
    }
}

} // namespace

Report auditReport(const JudgeAudit& audit, const Results& results, const QString& task)
{
    Report report{Tr::tr("Audit of the judge"), subtitleFor(task)};
    if (!audit.liveNote.isEmpty()) {
        report.say(audit.liveNote, Tr::tr("Note:"));
    }
    addCaveats(report, results);
    addShares(report, audit);
    report.heading(Tr::tr("Position and length"));
    report.add(habitsGrid(audit));
    report.note(Tr::tr("50% is chance. “Foretold” is the share of held-out overall verdicts that a "
                       "model of just those things gets right."));
    for (const QString& line : positionBiasLines(results)) {
        report.say(line);
    }
    addAccords(report, audit);
    return report;
}

void tables::audit(const JudgeAudit& audit, TableWriter& table)
{
    table.texts(u"judge,measure,feature,value,se,low,high"_s.split(u',')).endRow();
    for (std::size_t judge = 0; judge < audit.judges.size(); ++judge) {
        const auto addRow = [&](const QString& measure, const QString& feature,
                                const stats::Estimate& estimate) {
            addEstimate(table.text(audit.judges[judge].name).text(measure).text(feature), estimate)
                .endRow();
        };
        const Attribution& own = audit.attributions[judge];
        for (std::size_t feature = 0; feature < own.weights.size(); ++feature) {
            addRow(u"weight"_s, audit.features[feature + 1].name, own.weights[feature]);
            addRow(u"share"_s, audit.features[feature + 1].name, own.shares[feature]);
        }
        addRow(u"first_picks"_s, {}, own.firstPicks);
        addRow(u"longer_picks"_s, {}, own.longerPicks);
        addRow(u"length_accuracy"_s, {}, own.lengthAccuracy);
        addRow(u"accuracy"_s, {}, own.accuracy);
    }
}

} // namespace pairmark
