#include "core/hiring/fairness/FairnessReport.h"

#include "core/base/TableWriter.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/hiring/fairness/Exposure.h"
#include "core/hiring/fairness/SwapTest.h"
#include "core/rubric/scores/Explanations.h"

#include <ranges>

namespace pairmark {
namespace {

constexpr double fourFifths = 0.8;

QStringList ratioCells(const stats::Ratio& ratio)
{
    const auto [value, low, high] = ratio;
    if (std::isnan(low)) {
        return {std::isnan(value) ? u"–"_s : Tr::tr("the highest"), QString()};
    }
    // Rounded down, so that 0.799 does not pass for four fifths.
    const QString text = decimalText(std::floor(100 * value + 1e-9) / 100, 2);
    return {value < fourFifths - 1e-9 ? Tr::tr("%1, low").arg(text) : text,
            u"%1–%2"_s.arg(decimalText(low, 2), decimalText(high, 2))};
}

void addImpact(Report& report, const Impact& impact, const std::vector<Stage>& stages)
{
    const std::array headings{Tr::tr("Meet every must-have"), Tr::tr("Listed"),
                              Tr::tr("Above the median"), Tr::tr("Were advanced")};
    Report::Grid grid{{Tr::tr("Stage"), Tr::tr("Group"), Tr::tr("People"), Tr::tr("Rate"),
                       Tr::tr("Impact ratio"), Tr::tr("95% interval")}};
    for (const Stage stage : stages) {
        QString heading = headings.at(int(stage));
        for (const GroupRates& each : impact.groups) {
            const auto& [count, ratio] = each.at(stage);
            grid.rows.append(QStringList{std::exchange(heading, {}),
                                         each.group.isEmpty() ? Tr::tr("not known") : each.group,
                                         Tr::tr("%L1 of %L2").arg(count).arg(each.count),
                                         percentText(double(count) / each.count)}
                             + ratioCells(ratio));
        }
    }
    report.heading(Tr::tr("By %1").arg(impact.title));
    report.add(grid);
}

void addImpacts(Report& report, Project& project, const Selection& selection)
{
    std::vector stages(std::from_range, allStages);
    std::erase_if(stages, [&](Stage stage) {
        return (stage == Stage::MustHaves && selection.casework.claims.mustHaves().empty())
               || (stage == Stage::Advanced && selection.casework.decisions.empty());
    });
    for (const Impact& impact : impactsOf(selection)) {
        addImpact(report, impact, stages);
    }
    report.note(
        Tr::tr("Each rate is of everyone in the group who applied, also those who were left out. A "
               "ratio is that rate over the highest group's, and is called low under 0.8. Groups "
               "under 2% get none. With few people, rates differ widely by chance, as the "
               "intervals show. This can feed an independent audit, but is not one."));
    const QStringList telling = itemsTellingGroups(project, selection.results.items,
                                                   selection.metadata, selection.choice.groups);
    report.say(telling.isEmpty()
                   ? Tr::tr("These columns were not sent to the judge, and a search of the "
                            "texts that it compared found none of their values. A text can "
                            "still tell a group in other words.")
                   : Tr::tr("These columns were not sent to the judge, but %Ln text(s) that it "
                            "compared kept the writer's name or may state their group: %1.",
                            nullptr, int(telling.size()))
                         .arg(quotedList(telling)));
}

} // namespace

void addFairness(Report& report, Project& project, const Selection& selection)
{

    const std::vector<SwapResult> swaps = readSwapResults(project);
    if (!swaps.empty()) {
        report.heading(Tr::tr("Swap tests"));
    }
    for (const SwapResult& each : swaps) {
        report.say(each.figures(), each.verdict());
    }
    if (std::ranges::any_of(swaps, [](const SwapResult& each) { return each.effect.high() < 0; })) {
        report.say(Tr::tr("Do not rely on the scores of applications that have such a cue. Read "
                          "those yourself, or compare again with another judge."));
    }
    if (!selection.choice.groups.isEmpty()) {
        addImpacts(report, project, selection);
    }
}

void writeImpacts(const Selection& selection, TableWriter& table)
{
    using enum Stage;
    const std::array<std::pair<Stage, QString>, allStages.size()> columns{
        {{Listed, u"listed"_s},
         {AboveMedian, u"above_median"_s},
         {MustHaves, u"must_haves"_s},
         {Advanced, u"advanced"_s}}};
    table.texts({u"by"_s, u"group"_s, u"people"_s});
    for (const QString& name : columns | std::views::values) {
        table.texts({name, name + u"_ratio"_s});
    }
    for (const QString& name : columns | std::views::values) {
        table.texts({name + u"_ratio_low"_s, name + u"_ratio_high"_s});
    }
    table.text(u"left_out"_s).endRow();
    for (const auto& [title, groups] : impactsOf(selection)) {
        for (const GroupRates& each : groups) {
            table.text(title).text(each.group).count(each.count);
            for (const Stage stage : columns | std::views::keys) {
                table.count(each.at(stage).count).number(each.at(stage).ratio.value, 4);
            }
            for (const Stage stage : columns | std::views::keys) {
                table.number(each.at(stage).ratio.low, 4).number(each.at(stage).ratio.high, 4);
            }
            table.count(each.leftOut).endRow();
        }
    }
}

} // namespace pairmark
