#include "ui/table/TableModel.h"

#include "core/rubric/scores/ShownScale.h"
#include "ui/common/Widgets.h"

#include <QCollator>
#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace pairmark::ui {

namespace {

QString withoutAccents(const QString& text)
{
    QString bare = text.normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar character) { return character.isMark(); });
    return bare;
}

/// Works out each key once. Equal keys keep their rows' own order.
template <typename KeyOf>
void sortBy(std::vector<int>& rows, Qt::SortOrder order, const KeyOf& keyOf)
{
    std::ranges::sort(rows);
    std::vector<std::pair<decltype(keyOf(0)), int>> keyed;
    keyed.reserve(rows.size());
    for (const int row : rows) {
        keyed.emplace_back(keyOf(row), row);
    }
    std::ranges::stable_sort(keyed, [order](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
}

} // namespace

TableModel::TableModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_overview(document.overview())
{
    connect(&document, &Document::changed, this, [this, &document] {
        if (document.overview()->hasChanged(topics())) {
            reset(document.overview());
        }
    });
}

void TableModel::reset(OverviewPtr overview, const std::function<void()>& change)
{
    beginResetModel();
    if (change) {
        change();
    }
    m_overview = overview ? std::move(overview) : m_overview;
    m_headers = headers(*m_overview);
    m_rows = int(rows(*m_overview));
    m_order.clear();
    for (int row = 0; row < m_rows; ++row) {
        if (matches(row)) {
            m_order.push_back(row);
        }
    }
    m_isSorted = false;
    endResetModel();
}

void TableModel::setFilter(const QString& words, std::function<bool(int row)> passes)
{
    m_words = withoutAccents(words.simplified());
    m_passes = std::move(passes);
    reset();
}

bool TableModel::matches(int row) const
{
    const Item* named = m_words.isEmpty() ? nullptr : item(row);
    return (!m_passes || m_passes(row))
           && (named == nullptr
               || withoutAccents(named->name).contains(m_words, Qt::CaseInsensitive)
               || withoutAccents(named->identifier).contains(m_words, Qt::CaseInsensitive));
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList held = persistentIndexList();
    const std::vector<int> before = m_order;
    m_sortColumn = column;
    m_sortOrder = order;
    m_isSorted = false;
    if (!held.isEmpty()) {
        std::vector<int> positions(m_rows);
        for (int position = 0; const int row : this->order()) {
            positions[row] = position++;
        }
        for (const QModelIndex& old : held) {
            changePersistentIndex(old, index(positions[before[old.row()]], old.column()));
        }
    }
    emit layoutChanged({}, VerticalSortHint);
}

const std::vector<int>& TableModel::order() const
{
    if (std::exchange(m_isSorted, true) || m_order.empty() || m_sortColumn < 0
        || m_sortColumn >= m_headers.size()) {
        return m_order;
    }
    if (sortValue(m_order.front(), m_sortColumn)) {
        // What is unknown comes last, whichever way the rest runs.
        const double last = (m_sortOrder == Qt::AscendingOrder ? 1 : -1) * qInf();
        sortBy(m_order, m_sortOrder, [&](int row) {
            const double value = sortValue(row, m_sortColumn).value_or(last);
            return std::isnan(value) ? last : value;
        });
    } else {
        QCollator collator;
        collator.setNumericMode(true);
        sortBy(m_order, m_sortOrder,
               [&](int row) { return collator.sortKey(cell(row, m_sortColumn).text); });
    }
    return m_order;
}

QString TableModel::noteForCopies() const
{
    return m_overview->published().isSimulated() ? Tr::tr("scored by the simulated judge")
                                                 : QString();
}

int TableModel::positionOf(int row) const
{
    const auto found = std::ranges::find(order(), row);
    return found == m_order.end() ? -1 : int(found - m_order.begin());
}

TableModel::Cell TableModel::scoreCell(const stats::Estimate& score)
{
    return {.text = scoreText(score),
            .number = score.value,
            .score = score,
            .isFaint = !score.isKnown()};
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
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
    const auto content = [&] { return cell(rowAt(index.row()), index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return content().text;
    case Qt::ToolTipRole:
        return plainToolTip(content().toolTip);
    case Qt::TextAlignmentRole:
        if (isScoreColumn(index.column())) {
            return int(Qt::AlignHCenter | Qt::AlignTop);
        }
        return int((content().number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return content().isFaint ? QVariant(QGuiApplication::palette().placeholderText())
                                 : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole && isScoreColumn(section)) {
        return int(Qt::AlignCenter) | int(Qt::TextWordWrap);
    }
    if (role == Qt::ToolTipRole && isScoreColumn(section)) {
        return plainToolTip(m_headers.value(section));
    }
    return role == Qt::DisplayRole ? QVariant(m_headers.value(section)) : QVariant();
}

} // namespace pairmark::ui
