#include "core/hiring/HiringReport.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/scale/published/ReportParts.h"
#include "core/scale/published/ScoreTables.h"
#include "core/stats/Regression.h"

#include <QLocale>

namespace pairmark {
namespace {

constexpr double fourFifths = 0.8;
/// More would be read in a spreadsheet. Close calls under the cut only fill the first rows.
constexpr qsizetype maxRows = 300;
constexpr qsizetype maxRowsWithCloseCalls = 100;

QString ratioText(double ratio)
{
    if (std::isnan(ratio)) {
        return u"–"_s;
    }
    // Rounded down, so that 0.799 does not pass for four fifths.
    const QString text = decimalText(std::floor(100 * ratio + 1e-9) / 100, 2);
    return ratio < fourFifths - 1e-9 ? Tr::tr("%1, low").arg(text) : text;
}

void addImpacts(Report& report, const std::vector<Impact>& impacts, const QStringList& telling)
{
    for (const auto& [title, groups] : impacts) {
        report.heading(Tr::tr("By %1").arg(title));
        Report::Grid grid{{Tr::tr("Group"), Tr::tr("People"), Tr::tr("Listed"),
                           Tr::tr("Impact ratio"), Tr::tr("Above the median"),
                           Tr::tr("Impact ratio")}};
        for (const GroupRates& each : groups) {
            grid.rows.append({each.group.isEmpty() ? Tr::tr("not known") : each.group,
                              QString::number(each.count),
                              shareText(stats::proportion(each.listed, each.count)),
                              ratioText(each.listedRatio),
                              shareText(stats::proportion(each.aboveMedian, each.count)),
                              ratioText(each.aboveMedianRatio)});
        }
        report.add(grid);
    }
    if (!impacts.empty()) {
        report.note(Tr::tr(
            "An impact ratio is a group's rate over the highest group's, and is called low under "
            "0.8. Groups under 2% get none. "
            "With few people, rates differ widely by chance: the brackets are 95% intervals. "
            "This can feed an independent audit, but is not one."));
        report.say(telling.isEmpty()
                       ? Tr::tr("These columns were not sent to the judge, and a search of the "
                                "texts that it compared found none of their values. A text can "
                                "still tell a group in other words.")
                       : Tr::tr("These columns were not sent to the judge, but %Ln text(s) that it "
                                "compared kept the writer's name or may state their group: %1.",
                                nullptr, int(telling.size()))
                             .arg(quotedList(telling)));
    }
}

} // namespace

Report hiringReport(const Selection& selection)
{
    const auto& [task, results, shortlist, impacts, erasures, groups, metadata, telling] =
        selection;
    Report report{Tr::tr("Shortlist of %1").arg(shortlist.size), subtitleFor(task)};
    addCaveats(report, results);
    report.say(
        Tr::tr("Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those "
               "before you decide, or settle them with more comparisons.",
               nullptr,
               int(std::ranges::count_if(shortlist.candidates, &Shortlist::Candidate::isClose)))
            .arg(shortlist.candidates.size()));
    Report::Grid list{{Tr::tr("Candidate"), Tr::tr("Score"),
                       Tr::tr("Chance of top %1").arg(shortlist.size), Tr::tr("Standing")}};
    qsizetype wanted = 0;
    for (const Shortlist::Candidate& each : shortlist.candidates) {
        if (!each.isListed && !each.isClose()) {
            continue;
        }
        if (++wanted <= (each.isListed ? maxRows : maxRowsWithCloseCalls)) {
            list.rows.append(
                {results.items[each.item].label(), scoreText(results.overall.shown(each.item)),
                 chanceText(each.chance),
                 (QStringList{each.standing()} + notesOn(results, each.item)).join(u"; ")});
        }
    }
    report.add(list);
    if (list.rows.size() < wanted) {
        report.note(Tr::tr("Only the first %1 are shown; the exported table has everyone.")
                        .arg(list.rows.size()));
    }
    if (!shortlist.unranked.empty()) {
        QStringList labels;
        for (const std::size_t item : shortlist.unranked) {
            const QString notes = notesOn(results, item).join(u", ");
            labels.append(results.items[item].label()
                          + (notes.isEmpty() ? notes : u" (%1)"_s.arg(notes)));
        }
        report.say(Tr::tr("They have no usable score, which is not a low one: %1.")
                       .arg(labels.join(u", ")),
                   Tr::tr("Not ranked."));
    }
    addImpacts(report, impacts, telling);
    report.heading(Tr::tr("What was assessed"));
    Report::Grid facts = provenanceOf(results);
    facts.rows.append({Tr::tr("Left out"),
                       QString::number(std::ranges::count_if(results.items, &Item::isLeftOut))});
    facts.rows.append({Tr::tr("Erased"), QString::number(erasures)});
    report.add(facts);
    if (!results.rubric().empty()) {
        report.add(rubricGrid(results));
    }
    for (const FittedFeature& fitted : results.features) {
        if (!fitted.isKept) {
            report.note(Tr::tr("%1: %2").arg(fitted.feature.name, standingOf(fitted)));
        }
    }
    return report;
}

void tables::shortlist(const Selection& selection, TableWriter& table)
{
    const Results& results = selection.results;
    const QString judges = judgeNames(results);
    table
        .texts(u"item,name,overall,se,chance,listed,close,scale,judge"_s.split(u',')
               + selection.groups + QStringList{u"flags"_s})
        .endRow();
    const auto addRow = [&](const Shortlist::Candidate& each) {
        const Item& item = results.items[each.item];
        const stats::Estimate score = results.overall.scores[each.item];
        table.text(item.identifier)
            .text(item.name)
            .number(results.overall.shownScale.of(score).value, 1)
            .number(results.overall.shownScale.of(score).error, 1)
            .number(each.chance, 3);
        table.yesNo(each.isListed).yesNo(each.isClose()).text(results.scale).text(judges);
        for (const QString& column : selection.groups) {
            table.text(valueIn(selection.metadata[each.item], column).value_or(QString()));
        }
        table.text(flagsOf(results, each.item)).endRow();
    };
    std::ranges::for_each(selection.shortlist.candidates, addRow);
    for (const std::size_t item : selection.shortlist.unranked) {
        addRow({item, stats::unknown});
    }
}

void tables::impacts(const Selection& selection, TableWriter& table)
{
    table
        .texts(u"by,group,people,listed,listed_ratio,above_median,above_median_ratio"_s.split(u','))
        .endRow();
    for (const auto& [title, groups] : selection.impacts) {
        for (const GroupRates& each : groups) {
            table.text(title)
                .text(each.group)
                .count(each.count)
                .count(each.listed)
                .number(each.listedRatio, 4);
            table.count(each.aboveMedian).number(each.aboveMedianRatio, 4).endRow();
        }
    }
}

} // namespace pairmark
