#pragma once

#include "ui/Document.h"

#include <QAbstractTableModel>

class QTableView;

namespace pairmark::ui {

/// A table of the document's overview. It holds on to the overview that it was last reset with, so
/// a view never sees one change under it.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(const Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// The order of two rows in a column: by number, or else by text in either case.
    bool isBefore(int row, int other, int column) const;

protected:
    struct Cell {
        QString text;
        std::optional<double> number; ///< Sorts the cell, and aligns it to the right.
        QString toolTip;
        bool isFaint = false;
    };

    virtual std::size_t rows(const workflow::Overview& overview) const = 0;
    virtual QStringList headers(const workflow::Overview& overview) const = 0;
    virtual Cell cell(int row, int column) const = 0;

    /// With none, it keeps the one that it has.
    void reset(OverviewPtr overview = {});
    const workflow::Overview& overview() const { return *m_overview; }
    /// Without scores before the first fit.
    const Results& results() const;

private:
    OverviewPtr m_overview;
    QStringList m_headers;
    int m_rows = 0;
    /// The column last sorted by. A sort looks at each cell dozens of times.
    mutable int m_sortedColumn = -1;
    mutable std::vector<Cell> m_sortedCells;
};

/// A view that sorts by any column and selects whole rows.
QTableView* tableView(TableModel* model, const char* name);
/// The selected rows of the view's TableModel, in the order in which they are shown.
std::vector<int> selectedRows(const QTableView& view);

void selectSourceRow(QTableView& view, int row);
/// Selects the same row again after the model has been reset, if it still has as many.
void keepSelection(QTableView& view);

/// The element of `rows` that the view's first selected row shows.
template <typename Row>
std::optional<Row> selectedIn(const QTableView& view, const std::vector<Row>& rows)
{
    const std::vector<int> selected = selectedRows(view);
    return selected.empty() || selected.front() >= std::ssize(rows)
               ? std::nullopt
               : std::optional(rows[selected.front()]);
}

} // namespace pairmark::ui
