#include "ui/items/ItemsModel.h"

#include <QLocale>

namespace pairmark::ui {
namespace {

enum Column { Identifier, Name, Words };

} // namespace

std::size_t ItemsModel::rows(const workflow::Overview& overview) const
{
    return overview.items.size();
}

QStringList ItemsModel::headers(const workflow::Overview& /*overview*/) const
{
    return {Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Words")};
}

TableModel::Cell ItemsModel::cell(int row, int column) const
{
    const Item& item = overview().items[row];
    if (column == Words) {
        return {.text = item.text ? QLocale().toString(item.words) : Tr::tr("no text"),
                .number = item.words,
                .isFaint = !item.text};
    }
    return {.text = column == Identifier ? item.identifier : item.name};
}

} // namespace pairmark::ui
