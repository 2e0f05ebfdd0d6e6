#include "ui/scores/ScoresModel.h"

#include "ui/charts/ScoreChart.h"

namespace pairmark::ui {

std::size_t ScoresModel::rows(const workflow::Overview& /*overview*/) const
{
    return results().items.size();
}

QStringList ScoresModel::headers(const workflow::Overview& /*overview*/) const
{
    QStringList names{Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Overall")};
    for (const FittedFeature* fitted : results().rubric()) {
        names.append(fitted->feature.name);
    }
    return names;
}

TableModel::Cell ScoresModel::cell(int row, int column) const
{
    if (column < Overall) {
        const Item& item = results().items[row];
        return {.text = column == Identifier ? item.identifier : item.name};
    }
    const FittedFeature& fitted =
        column == Overall ? results().overall : *results().rubric()[column - Overall - 1];
    const stats::Estimate score = fitted.scores[row];
    if (!score.isKnown()) {
        return {.text = Tr::tr("not scored"),
                .number = std::numeric_limits<double>::lowest(),
                .isFaint = true};
    }
    return {.text = scoreText(score), .number = score.value};
}

} // namespace pairmark::ui
