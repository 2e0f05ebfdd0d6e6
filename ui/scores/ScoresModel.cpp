#include "ui/scores/ScoresModel.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"

#include <algorithm>

namespace pairmark::ui {

std::size_t ScoresModel::rows(const workflow::Overview& overview) const
{
    return overview.published().items.size();
}

QStringList ScoresModel::headers(const workflow::Overview& overview) const
{
    m_scored = overview.published().scored();
    QStringList names{Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Note"), Tr::tr("Rank"),
                      Tr::tr("Overall")};
    for (const FittedFeature* fitted : overview.published().rubric()) {
        names.append(fitted->feature.name);
    }
    return names;
}

bool ScoresModel::isColumnShown(int column) const
{
    const Results& results = overview().published();
    if (column == Note) {
        return std::ranges::contains(results.isLate, true)
               || std::ranges::any_of(
                   results.items,
                   [](const Item& each) { return each.isLeftOut || !each.flags.empty(); })
               || std::ranges::count(results.doubts, stats::Doubts()) < std::ssize(results.doubts);
    }
    return column != Name || !std::ranges::all_of(results.items, &QString::isEmpty, &Item::name);
}

const FittedFeature& ScoresModel::featureIn(int column) const
{
    return *m_scored.at(std::max(column - Overall, 0));
}

TableModel::Cell ScoresModel::cell(int row, int column) const
{
    if (column == Identifier || column == Name) {
        return {.text = column == Identifier ? item(row)->identifier : item(row)->name};
    }
    if (column == Note) {
        return {.text = notesOn(overview().published(), row).join(u", ")};
    }
    const stats::Estimate score = featureIn(column).shown(row);
    if (column != Rank) {
        return scoreCell(score);
    }
    const stats::RankRange& rank = overview().ranks[row];
    return rank.best > 0
               ? Cell{.text = rankText(rank),
                      .number = rank.best,
                      .toolTip = Tr::tr("Tied with %Ln other item(s)", nullptr, rank.ties)}
               : Cell();
}

std::optional<double> ScoresModel::sortValue(int row, int column) const
{
    return column < Rank
               ? std::nullopt
               : std::optional((column == Rank ? -1 : 1) * featureIn(column).scores[row].value);
}

} // namespace pairmark::ui
