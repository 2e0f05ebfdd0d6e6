#pragma once

#include "core/workflow/Overview.h"
#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// A row for each item, with its mark.
class MarksModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    Cell cell(int row, int column) const override;
    const Item* item(int row) const override { return &overview().published().items[row]; }
    bool isScoreColumn(int column) const override;

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Marks;
    }
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    std::optional<double> sortValue(int row, int column) const override;
};

} // namespace pairmark::ui
