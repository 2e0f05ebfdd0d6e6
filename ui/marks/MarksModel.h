#pragma once

#include "ui/common/TableModel.h"

namespace pairmark::ui {

/// A row for each item, with its mark.
class MarksModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    Cell cell(int row, int column) const override;
};

} // namespace pairmark::ui
