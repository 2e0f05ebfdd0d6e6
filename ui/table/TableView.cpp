#include "ui/table/TableView.h"

#include "core/base/Csv.h"
#include "ui/common/Widgets.h"
#include "ui/table/ScoreDelegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>
#include <ranges>

namespace pairmark::ui {

namespace {

constexpr int rowsMeasured = 60;

void writeRow(CsvWriter& table, const TableModel& model, int row, const std::vector<int>& columns)
{
    for (const int column : columns) {
        const TableModel::Cell cell = model.cell(row, column);
        if (model.isScoreColumn(column)) {
            table.count(cell.score.value).count(cell.score.margin());
        } else {
            table.text(cell.text);
        }
    }
    table.endRow();
}

} // namespace

TableView::TableView(TableModel* model, const char* name, const QString& title)
    : m_model(model)
{
    named(this, name)->setAccessibleName(title);
    setModel(model);
    setItemDelegate(new ScoreDelegate(*model, this));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();

    QHeaderView* header = horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setMaximumSectionSize(320);
    header->setResizeContentsPrecision(rowsMeasured);
    header->setStretchLastSection(true);
    setSortingEnabled(true);

    connect(model, &QAbstractItemModel::modelReset, this, [this] {
        m_isFitted = false;
        if (isVisible()) {
            fitColumns();
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TableView::selectionMoved);
    connect(this, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit rowOpened(m_model->rowAt(index.row())); });
}

std::vector<int> TableView::selectedRows() const
{
    // The selection model's own list would check every cell of every row.
    std::vector<int> positions;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int position = range.top(); position <= range.bottom(); ++position) {
            positions.push_back(position);
        }
    }
    std::ranges::sort(positions);
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
    std::ranges::for_each(positions, [this](int& each) { each = m_model->rowAt(each); });
    return positions;
}

void TableView::goToRow(int row)
{
    if (const QModelIndex index = m_model->index(m_model->positionOf(row), 0); index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect
                                                     | QItemSelectionModel::Rows);
    }
}

void TableView::keepSelection()
{
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, &TableView::notePlace);
    connect(m_model, &QAbstractItemModel::modelReset, this, &TableView::returnToPlace);
}

void TableView::notePlace()
{
    m_place = {.selected = selectedRows()
                           | std::views::transform(std::bind_front(&TableModel::keyOf, m_model))
                           | std::ranges::to<QSet<QString>>(),
               .current = currentIndex().isValid()
                              ? m_model->keyOf(m_model->rowAt(currentIndex().row()))
                              : QString(),
               .column = currentIndex().column()};
}

/// A reset leaves the scroll bars alone, so it is enough not to scroll to the selection.
void TableView::returnToPlace()
{
    QItemSelection selection;
    QModelIndex current;
    const bool wantsCurrent = !m_place.selected.isEmpty() && !m_place.current.isEmpty();
    for (int position = 0; (!m_place.selected.isEmpty() || (wantsCurrent && !current.isValid()))
                           && position < m_model->rowCount();
         ++position) {
        const QString key = m_model->keyOf(m_model->rowAt(position));
        current = key == m_place.current ? m_model->index(position, m_place.column) : current;
        if (m_place.selected.remove(key)) {
            const bool continues =
                !selection.isEmpty() && selection.back().bottom() == position - 1;
            const int top = continues ? selection.takeLast().top() : position;
            selection.select(m_model->index(top, 0),
                             m_model->index(position, m_model->columnCount() - 1));
        }
    }
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::Select);
    setAutoScroll(true);
}

QLineEdit* TableView::searchField()
{
    auto* field = named(new QLineEdit, "search");
    field->setPlaceholderText(Tr::tr("Find a name"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    field->setMaximumWidth(240);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_words = words;
        setFilter(m_passes);
    });
    return field;
}

QWidget* TableView::withSearch()
{
    auto* pane = new QWidget;
    pane->setObjectName(objectName() + u"Pane"_s);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addWidget(searchField());
    column->addWidget(this, 1);
    return pane;
}

void TableView::setFilter(std::function<bool(int row)> passes)
{
    m_passes = std::move(passes);
    m_model->setFilter(m_words, m_passes);
    emit selectionMoved();
}

void TableView::copy() const
{
    CsvWriter table('\t');
    std::vector<int> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_model->isColumnShown(column)) {
            const QString header =
                m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            table.texts(m_model->isScoreColumn(column) ? QStringList{header, u"±"_s}
                                                       : QStringList{header});
            columns.push_back(column);
        }
    }
    table.endRow();
    for (const int row : selectedRows()) {
        writeRow(table, *m_model, row, columns);
    }
    if (const QString note = m_model->noteForCopies(); !note.isEmpty()) {
        table.text(note).endRow();
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(table.utf8()));
}

void TableView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (!m_isFitted) {
        fitColumns();
    }
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(20, 20, -20, -20),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         m_model->allRows() > 0 ? Tr::tr("No item matches.") : m_placeholder);
    }
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    event == QKeySequence::Copy ? copy() : QTableView::keyPressEvent(event);
}

void TableView::fitColumns()
{
    QHeaderView* header = horizontalHeader();
    const bool stretches = header->stretchLastSection();
    header->setStretchLastSection(false); // Otherwise it would keep the width that it last had.
    // A feature's name is longer than its scores, and gets two lines.
    const int scoreWidth = fontMetrics().horizontalAdvance(u"000 ± 000"_s) + 56;
    bool hasScores = false;
    bool hasTwoLines = false;
    for (int column = 0; column < header->count(); ++column) {
        setColumnHidden(column, !m_model->isColumnShown(column));
        if (m_model->isScoreColumn(column)) {
            header->resizeSection(column, scoreWidth);
            hasScores = true;
            hasTwoLines = hasTwoLines || header->sectionSizeHint(column) > scoreWidth;
        } else if (!isColumnHidden(column)) {
            const int padding = column + 1 < header->count() ? 14 : 0;
            header->resizeSection(column, std::max(sizeHintForColumn(column) + padding,
                                                   header->sectionSizeHint(column)));
        }
    }
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + (hasScores ? 14 : 8));
    header->setMinimumHeight(hasTwoLines ? 2 * fontMetrics().lineSpacing() + 10 : 0);
    header->setStretchLastSection(stretches);
    m_isFitted = true;
}

} // namespace pairmark::ui
