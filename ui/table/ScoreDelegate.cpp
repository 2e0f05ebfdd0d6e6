#include "ui/table/ScoreDelegate.h"

#include "core/rubric/scores/ShownScale.h"
#include "ui/common/Theme.h"
#include "ui/table/TableModel.h"

#include <QPainter>

#include <algorithm>

namespace pairmark::ui {

namespace {

/// On either side of the average.
constexpr double reach = 350;

} // namespace

ScoreDelegate::ScoreDelegate(const TableModel& model, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const stats::Estimate score =
        m_model.isScoreColumn(index.column())
            ? m_model.cell(m_model.rowAt(index.row()), index.column()).score
            : stats::Estimate();
    if (!score.isKnown()) {
        return;
    }
    const QRectF track(option.rect.left() + 10, option.rect.bottom() - 7, option.rect.width() - 20,
                       4);
    const auto across = [&](double value) {
        return track.center().x()
               + track.width() / 2 * std::clamp((value - shownAverage) / reach, -1.0, 1.0);
    };
    const QColor ink = option.state.testFlag(QStyle::State_Selected)
                           ? option.palette.highlightedText().color()
                           : dataColor(option.palette);
    painter->fillRect(track, faded(ink, 0.1));
    painter->fillRect(QRectF(QPointF(across(score.low()), track.top()),
                             QPointF(across(score.high()), track.bottom())),
                      faded(ink, 0.4));
    painter->fillRect(QRectF(across(score.value) - 1.5, track.top() - 1, 3, track.height() + 2),
                      ink);
}

void ScoreDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    // A number would otherwise run into the next column's words.
    if (option->displayAlignment.testFlag(Qt::AlignRight)) {
        option->text += u'\u2003';
    }
}

} // namespace pairmark::ui
