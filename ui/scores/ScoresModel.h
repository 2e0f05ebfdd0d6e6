#pragma once

#include "ui/common/TableModel.h"

namespace pairmark::ui {

/// A row for each item: its overall score, then its score on each feature of the rubric.
class ScoresModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Identifier, Name, Note, Rank, Overall };

    using TableModel::TableModel;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    Cell cell(int row, int column) const override;
};

} // namespace pairmark::ui
