#include "ui/marks/MarksModel.h"

#include "core/results/reports/ClassReport.h"

namespace pairmark::ui {

std::size_t MarksModel::rows(const workflow::Overview& overview) const
{
    return overview.marks.marks.size();
}

QStringList MarksModel::headers(const workflow::Overview& /*overview*/) const
{
    return markHeadings();
}

TableModel::Cell MarksModel::cell(int row, int column) const
{
    const Mark& mark = overview().marks.marks[row];
    Cell cell{.text = markCell(overview().published(), overview().marks, row, MarkColumn(column))};
    if (MarkColumn(column) != MarkColumn::Label && MarkColumn(column) != MarkColumn::Note) {
        const double value =
            std::array{mark.points, mark.low, overview().published().overall.scores[row].value}.at(
                column - 1);
        cell.number = std::fmax(value, std::numeric_limits<double>::lowest());
        cell.isFaint = std::isnan(value);
    }
    return cell;
}

} // namespace pairmark::ui
