#include "ui/common/TableModel.h"

#include "ui/common/Widgets.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace pairmark::ui {
namespace {

class SortedTable final : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return static_cast<const TableModel*>(sourceModel())
            ->isBefore(left.row(), right.row(), left.column());
    }
};

/// Fits its columns to their contents. That is slow, so it waits until it is on screen.
class FittedView final : public QTableView {
public:
    void noteNewContents()
    {
        for (int column = 0; column < horizontalHeader()->count(); ++column) {
            showColumn(column); // So that it is measured; its page may hide it again.
        }
        m_isFitted = false;
        if (isVisible()) {
            fitColumns();
        }
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        QTableView::showEvent(event);
        if (!m_isFitted) {
            fitColumns();
        }
    }

private:
    void fitColumns()
    {
        QHeaderView* header = horizontalHeader();
        const bool stretches = header->stretchLastSection();
        header->setStretchLastSection(false); // Otherwise it would keep the width that it last had.
        resizeColumnsToContents();
        for (int column = 0; column + 1 < header->count(); ++column) {
            if (!isColumnHidden(column)) {
                header->resizeSection(column, header->sectionSize(column) + 14);
            }
        }
        header->setStretchLastSection(stretches);
        m_isFitted = true;
    }

    bool m_isFitted = true;
};

} // namespace

TableModel::TableModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_overview(document.overview())
{
    connect(&document, &Document::changed, this, [this, &document] { reset(document.overview()); });
}

void TableModel::reset(OverviewPtr overview)
{
    beginResetModel();
    m_overview = overview ? std::move(overview) : m_overview;
    m_headers = headers(*m_overview);
    m_rows = int(rows(*m_overview));
    m_sortedColumn = -1;
    endResetModel();
}

const Results& TableModel::results() const
{
    return m_overview->rubric();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_headers.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Cell content = cell(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return content.text;
    case Qt::ToolTipRole:
        return plainToolTip(content.toolTip);
    case Qt::TextAlignmentRole:
        return int((content.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return content.isFaint ? QVariant(QGuiApplication::palette().placeholderText())
                               : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QVariant(m_headers.value(section))
               : QVariant();
}

bool TableModel::isBefore(int row, int other, int column) const
{
    if (std::exchange(m_sortedColumn, column) != column) {
        m_sortedCells.resize(m_rows);
        for (int each = 0; each < m_rows; ++each) {
            m_sortedCells[each] = cell(each, column);
        }
    }
    const Cell& first = m_sortedCells[row];
    const Cell& second = m_sortedCells[other];
    return first.number || second.number ? first.number < second.number
                                         : first.text.compare(second.text, Qt::CaseInsensitive) < 0;
}

QTableView* tableView(TableModel* model, const char* name)
{
    auto* view = named(new FittedView, name);
    auto* sorted = new SortedTable(view);
    sorted->setSourceModel(model);
    view->setModel(sorted);
    view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view->setSortingEnabled(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 11);

    QHeaderView* header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setMaximumSectionSize(320);
    header->setResizeContentsPrecision(300);
    header->setStretchLastSection(true);
    QObject::connect(sorted, &QAbstractItemModel::modelReset, view, &FittedView::noteNewContents);
    return view;
}

std::vector<int> selectedRows(const QTableView& view)
{
    QModelIndexList shown = view.selectionModel()->selectedRows();
    std::ranges::sort(shown, {}, &QModelIndex::row);
    std::vector<int> rows;
    for (const QModelIndex& index : std::as_const(shown)) {
        rows.push_back(
            static_cast<const QSortFilterProxyModel*>(view.model())->mapToSource(index).row());
    }
    return rows;
}

void selectSourceRow(QTableView& view, int row)
{
    const auto& sorted = *static_cast<const QSortFilterProxyModel*>(view.model());
    const QModelIndex shown = sorted.mapFromSource(sorted.sourceModel()->index(row, 0));
    view.selectRow(shown.row());
    view.scrollTo(shown);
}

void keepSelection(QTableView& view)
{
    const auto kept = std::make_shared<std::pair<std::vector<int>, int>>();
    QObject::connect(view.model(), &QAbstractItemModel::modelAboutToBeReset, &view,
                     [&view, kept] { *kept = {selectedRows(view), view.model()->rowCount()}; });
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view, [&view, kept] {
        if (const auto& [rows, count] = *kept; !rows.empty() && count == view.model()->rowCount()) {
            selectSourceRow(view, rows.front());
        }
    });
}

} // namespace pairmark::ui
