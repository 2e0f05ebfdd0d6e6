#pragma once

#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// A row for each listed trait.
class TraitsModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    Cell cell(int row, int column) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
};

/// A row for each item that has the required traits, and a column for each trait.
class TraitGridModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    void require(const std::vector<int>& traits);
    const Item& itemAt(int row) const { return overview().items.at(m_items.at(row)); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    Cell cell(int row, int column) const override;

protected:
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;

private:
    std::vector<int> m_required;
    mutable std::vector<std::size_t> m_items; ///< Worked out by rows(), on each reset.
};

} // namespace pairmark::ui
