#pragma once

#include "ui/table/TableModel.h"

namespace pairmark::ui {

class FailuresModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    Cell cell(int row, int column) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
};

} // namespace pairmark::ui
