#include "ui/marks/MarksModel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"

namespace pairmark::ui {

std::size_t MarksModel::rows(const workflow::Overview& overview) const
{
    return overview.marks.marks.size();
}

QStringList MarksModel::headers(const workflow::Overview& overview) const
{
    QStringList headings = markHeadings();
    for (const Criterion& criterion : overview.marks.criteria) {
        headings.insert(headings.size() - 1, excerpt(criterion.name, 13));
    }
    return headings;
}

int MarksModel::criterionIn(int column) const
{
    const int index = column - int(MarkColumn::Note);
    return index >= 0 && index < std::ssize(overview().marks.criteria) ? index : -1;
}

MarkColumn MarksModel::kindOf(int column)
{
    return std::min(MarkColumn(column), MarkColumn::Note);
}

bool MarksModel::isScoreColumn(int column) const
{
    return kindOf(column) == MarkColumn::Score;
}

bool MarksModel::isColumnShown(int column) const
{
    return overview().marks.criteria.empty()
           || (kindOf(column) != MarkColumn::Score && kindOf(column) != MarkColumn::Range);
}

std::optional<double> MarksModel::sortValue(int row, int column) const
{
    if (const int criterion = criterionIn(column); criterion >= 0) {
        return overview().marks.levels[row][criterion].level;
    }
    if (kindOf(column) == MarkColumn::Label || kindOf(column) == MarkColumn::Note) {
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
    if (const int index = criterionIn(column); index >= 0) {
        const Criterion& criterion = overview().marks.criteria[index];
        const LevelCell& level = overview().marks.levels[row][index];
        const QString doubt = level.isGiven
                                  ? Tr::tr("marked by hand")
                                  : Tr::tr("The chance that you would give another level is %1.")
                                        .arg(chanceText(level.doubt));
        return {.text = levelCell(criterion, level),
                .toolTip = level.level < 0
                               ? QString()
                               : Tr::tr("%1: %2").arg(criterion.name, criterion.textAt(level.level))
                                     + u'\n' + doubt,
                .isFaint = !level.isGiven};
    }
    const std::optional<double> value = sortValue(row, column);
    const QString text = markCell(overview().published(), overview().marks, row, kindOf(column));
    return {.text = text,
            .number = value,
            .toolTip = value ? QString() : text,
            .isFaint = std::isnan(value.value_or(0))};
}

} // namespace pairmark::ui
