#include "ui/run/FailuresModel.h"

namespace pairmark::ui {

std::size_t FailuresModel::rows(const workflow::Overview& overview) const
{
    return overview.failures.size();
}

QStringList FailuresModel::headers(const workflow::Overview& /*overview*/) const
{
    return {Tr::tr("Items"), Tr::tr("Why it failed")};
}

TableModel::Cell FailuresModel::cell(int row, int column) const
{
    const Failure& failure = overview().failures[row];
    const QString items = failure.items.isEmpty() ? Tr::tr("(no item)") : failure.items.join(u", ");
    return {.text = column == 0 ? items : failure.cause, .toolTip = failure.cause};
}

} // namespace pairmark::ui
