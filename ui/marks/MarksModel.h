#pragma once

#include "core/marks/ClassReport.h"
#include "core/workflow/Overview.h"
#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// A row for each item, with its mark. Any criteria have a column each, before the note.
class MarksModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    Cell cell(int row, int column) const override;
    const Item* item(int row) const override { return &overview().published().items[row]; }
    bool isScoreColumn(int column) const override;
    bool isColumnShown(int column) const override;

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Marks;
    }
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    std::optional<double> sortValue(int row, int column) const override;

private:
    /// Its criterion's position, or -1.
    int criterionIn(int column) const;
    static MarkColumn kindOf(int column);
};

} // namespace pairmark::ui
