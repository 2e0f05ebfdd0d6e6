#pragma once

#include "ui/common/TableModel.h"

namespace pairmark::ui {

class ItemsModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Identifier, Name, Words, Flags };

    using TableModel::TableModel;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    Cell cell(int row, int column) const override;
};

} // namespace pairmark::ui
