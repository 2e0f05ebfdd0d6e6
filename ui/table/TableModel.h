#pragma once

#include "core/stats/Fit.h"
#include "core/workflow/Overview.h"
#include "ui/Document.h"

#include <QAbstractTableModel>

namespace pairmark::ui {

/// A table of the document's overview. It holds on to the overview that it was last reset with, so
/// a view never sees one change under it.
///
/// A "row" is one of the subclass's, and a "position" is where it is shown. Sorting and filtering
/// are here, because a proxy model would compare formatted cells, and would do so for hidden pages
/// too.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        std::optional<double> number; ///< Sorts the cell, and aligns it to the right.
        stats::Estimate score;        ///< Drawn as a band under the text.
        QString toolTip;
        bool isFaint = false;
    };

    TableModel(const Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// Shows only the rows that pass, and whose item has the words in its name or identifier.
    void setFilter(const QString& words, std::function<bool(int row)> passes = {});

    /// What must go with the rows wherever they are pasted.
    QString noteForCopies() const;

    int allRows() const { return m_rows; }
    int rowAt(int position) const { return order().at(position); }
    /// -1 if it is filtered out.
    int positionOf(int row) const;

    virtual Cell cell(int row, int column) const = 0;
    /// Null if the rows are not items.
    virtual const Item* item(int /*row*/) const { return nullptr; }
    /// What a row is known by when the rows change. Needed only to keep a selection.
    virtual QString keyOf(int row) const { return item(row)->identifier; }
    virtual bool isColumnShown(int /*column*/) const { return true; }
    virtual bool isScoreColumn(int /*column*/) const { return false; }

protected:
    virtual std::size_t rows(const workflow::Overview& overview) const = 0;
    virtual QStringList headers(const workflow::Overview& overview) const = 0;

    /// What its cells show, beside all that only changes with everything else.
    virtual workflow::Topics topics() const { return workflow::Topic::Names; }
    /// Worth overriding where formatting every cell of a long column would be slow.
    virtual std::optional<double> sortValue(int row, int column) const
    {
        return cell(row, column).number;
    }

    static Cell scoreCell(const stats::Estimate& score);

    /// With no overview, it keeps the one that it has. `change` replaces a subclass's own data.
    void reset(OverviewPtr overview = {}, const std::function<void()>& change = {});

    const workflow::Overview& overview() const { return *m_overview; }

private:
    bool matches(int row) const;
    const std::vector<int>& order() const;

    OverviewPtr m_overview;
    QStringList m_headers;
    int m_rows = 0;
    QString m_words;
    std::function<bool(int)> m_passes;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    mutable std::vector<int> m_order; ///< Sorted only once somebody looks.
    mutable bool m_isSorted = true;
};

} // namespace pairmark::ui
