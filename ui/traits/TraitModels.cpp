#include "ui/traits/TraitModels.h"

#include "ui/common/Widgets.h"

namespace pairmark::ui {

std::size_t TraitsModel::rows(const workflow::Overview& overview) const
{
    return overview.traits.traits.size();
}

QStringList TraitsModel::headers(const workflow::Overview& /*overview*/) const
{
    return TraitResults::headings();
}

TableModel::Cell TraitsModel::cell(int row, int column) const
{
    const TraitResults& traits = overview().traits;
    Cell cell{.text = traits.cell(row, TraitResults::Column(column))};
    if (TraitResults::Column(column) == TraitResults::Column::Statement) {
        cell.toolTip = cell.text;
    } else {
        cell.number = std::fmax(
            std::array{double(row), 0.0, traits.prevalence(row), traits.gain(row)}.at(column), 0);
    }
    return cell;
}

void TraitGridModel::require(const std::vector<int>& traits)
{
    reset({}, [&] { m_required = traits; });
}

QVariant TraitGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::vector<Trait>& traits = overview().traits.traits;
    if (role == Qt::ToolTipRole && orientation == Qt::Horizontal && section > 0
        && section <= std::ssize(traits)) {
        return plainToolTip(traits[section - 1].statement);
    }
    return TableModel::headerData(section, orientation, role);
}

std::size_t TraitGridModel::rows(const workflow::Overview& overview) const
{
    std::vector<int> required = m_required;
    std::erase_if(required, [&](int trait) { return trait >= std::ssize(overview.traits.traits); });
    m_items = overview.traits.itemsWith(required, overview.items.size());
    return m_items.size();
}

QStringList TraitGridModel::headers(const workflow::Overview& overview) const
{
    QStringList names{Tr::tr("Item")};
    while (names.size() <= std::ssize(overview.traits.traits)) {
        names.append(QString::number(names.size()));
    }
    return names;
}

TableModel::Cell TraitGridModel::cell(int row, int column) const
{
    if (column == 0) {
        return {.text = itemAt(row).label()};
    }
    const qint8 value = overview().traits.checks[column - 1][m_items[row]];
    return {.text = QStringList{u"?"_s, {}, u"✓"_s}.value(value + 1), .isFaint = value == notRead};
}

} // namespace pairmark::ui
