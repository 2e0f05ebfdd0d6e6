#pragma once

#include "ui/table/TableModel.h"

namespace pairmark::ui {

class ItemsModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Identifier, Name, Words, Flags };

    using TableModel::TableModel;

    Cell cell(int row, int column) const override;
    const Item* item(int row) const override { return &overview().items[row]; }
    bool isColumnShown(int column) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
};

} // namespace pairmark::ui
