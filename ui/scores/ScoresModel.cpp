#include "ui/scores/ScoresModel.h"

#include "core/results/Explanations.h"
#include "core/results/Standings.h"

namespace pairmark::ui {

std::size_t ScoresModel::rows(const workflow::Overview& overview) const
{
    return overview.published().items.size();
}

QStringList ScoresModel::headers(const workflow::Overview& overview) const
{
    QStringList names{Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Note"), Tr::tr("Rank"),
                      Tr::tr("Overall")};
    for (const FittedFeature* fitted : overview.published().rubric()) {
        names.append(fitted->feature.name);
    }
    return names;
}

TableModel::Cell ScoresModel::cell(int row, int column) const
{
    const Results& results = overview().published();
    if (column == Identifier || column == Name) {
        return {.text =
                    column == Identifier ? results.items[row].identifier : results.items[row].name};
    }
    if (column == Note) {
        return {.text = notesOn(results, row).join(u", ")};
    }
    const stats::Estimate score = results.scored()[std::max(column - Overall, 0)]->scores[row];
    if (!score.isKnown()) {
        return {.text = Tr::tr("not scored"),
                .number = (column == Rank ? 1 : -1) * std::numeric_limits<double>::max(),
                .isFaint = true};
    }
    if (column == Rank) {
        const stats::RankRange& rank = overview().ranks[row];
        return {.text = rankText(rank),
                .number = -score.value,
                .toolTip = Tr::tr("Tied with %Ln other item(s)", nullptr, rank.ties)};
    }
    return {.text = scoreText(score), .number = score.value};
}

} // namespace pairmark::ui
