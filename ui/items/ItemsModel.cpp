#include "ui/items/ItemsModel.h"

#include "core/items/ConcernWords.h"

#include <QLocale>

namespace pairmark::ui {

std::size_t ItemsModel::rows(const workflow::Overview& overview) const
{
    return overview.items.size();
}

QStringList ItemsModel::headers(const workflow::Overview& /*overview*/) const
{
    return {Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Words"), Tr::tr("To check")};
}

bool ItemsModel::isColumnShown(int column) const
{
    return column != Name || !std::ranges::all_of(overview().items, &QString::isEmpty, &Item::name);
}

TableModel::Cell ItemsModel::cell(int row, int column) const
{
    const Item& item = overview().items[row];
    if (column == Words) {
        return {.text = item.text ? QLocale().toString(item.words) : Tr::tr("no text"),
                .number = item.words,
                .isFaint = !item.judgedText()};
    }
    if (column == Flags) {
        const QString labels = flagLabels(item);
        return {.text = labels, .toolTip = labels};
    }
    return {.text = column == Identifier ? item.identifier : item.name, .isFaint = item.isLeftOut};
}

} // namespace pairmark::ui
