#pragma once

#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// A row for each item: its overall score, then its score on each feature of the rubric.
class ScoresModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Identifier, Name, Note, Rank, Overall };

    using TableModel::TableModel;

    Cell cell(int row, int column) const override;
    const Item* item(int row) const override { return &overview().published().items[row]; }
    bool isColumnShown(int column) const override;
    bool isScoreColumn(int column) const override { return column >= Overall; }

    /// For a column that is not a feature's, the overall score.
    const FittedFeature& featureIn(int column) const;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    std::optional<double> sortValue(int row, int column) const override;

private:
    mutable std::vector<const FittedFeature*> m_scored;
};

} // namespace pairmark::ui
