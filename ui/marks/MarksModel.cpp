#include "ui/marks/MarksModel.h"

#include "core/marks/ClassReport.h"

namespace pairmark::ui {

std::size_t MarksModel::rows(const workflow::Overview& overview) const
{
    return overview.marks.marks.size();
}

QStringList MarksModel::headers(const workflow::Overview& /*overview*/) const
{
    return markHeadings();
}

bool MarksModel::isScoreColumn(int column) const
{
    return MarkColumn(column) == MarkColumn::Score;
}

std::optional<double> MarksModel::sortValue(int row, int column) const
{
    if (MarkColumn(column) == MarkColumn::Label || MarkColumn(column) == MarkColumn::Note) {
        return std::nullopt;
    }
    const Mark& mark = overview().marks.marks[row];
    return std::array{mark.points, mark.low, overview().published().overall.scores[row].value}.at(
        column - 1);
}

TableModel::Cell MarksModel::cell(int row, int column) const
{
    if (isScoreColumn(column)) {
        return scoreCell(overview().published().overall.shown(row));
    }
    const std::optional<double> value = sortValue(row, column);
    const QString text =
        markCell(overview().published(), overview().marks, row, MarkColumn(column));
    return {.text = text,
            .number = value,
            .toolTip = value ? QString() : text,
            .isFaint = std::isnan(value.value_or(0))};
}

} // namespace pairmark::ui
