#include "ui/charts/CorrelationMap.h"

#include "core/base/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace pairmark::ui {

namespace {

constexpr double margin = 8;
constexpr double namesShare = 0.38;
constexpr double maxSide = 56;

} // namespace

CorrelationMap::CorrelationMap()
{
    named(this, "correlations")->setAccessibleName(Tr::tr("How the features go together"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void CorrelationMap::plot(Correlations correlations)
{
    m_correlations = std::move(correlations);
    pick({-1, -1});
}

QString CorrelationMap::caption() const
{
    if (count() < 2) {
        return Tr::tr("The map needs two features in the rubric.");
    }
    if (!m_picked || m_picked->x() == m_picked->y()) {
        return Tr::tr("The larger a blue square, the more two features go together. An orange "
                      "circle means that one is high when the other is low.");
    }
    return correlationSentence(m_correlations.names[m_picked->y()],
                               m_correlations.names[m_picked->x()],
                               m_correlations.values[m_picked->y()][m_picked->x()]);
}

/// Row -1 holds the columns' numbers.
QRectF CorrelationMap::squareAt(int row, int column) const
{
    const double left = namesShare * width();
    const double side = std::min({maxSide, (width() - left - margin) / std::max(count(), 1),
                                  (height() - 2 * margin - captionHeight()) / (count() + 1)});
    return {left + column * side, margin + (row + 1) * side, side, side};
}

void CorrelationMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().text().color());
    painter.drawText(
        QRectF(margin, height() - captionHeight(), width() - 2 * margin, captionHeight()),
        Qt::AlignCenter | Qt::TextWordWrap, caption());

    QFont small = font();
    small.setPixelSize(std::clamp(int(0.66 * squareAt(0, 0).height()), 6, fontInfo().pixelSize()));
    painter.setFont(small);
    for (int row = 0; count() > 1 && row < count(); ++row) {
        const QRectF first = squareAt(row, 0);
        const QRectF label(margin, first.top(), first.left() - 2 * margin, first.height());
        const QString name = u"%1  %2"_s.arg(m_correlations.names[row], QString::number(row + 1));
        painter.setPen(palette().text().color());
        painter.drawText(
            label, Qt::AlignRight | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(name, Qt::ElideMiddle, int(label.width())));
        painter.drawText(squareAt(-1, row), Qt::AlignCenter, QString::number(row + 1));
        for (int column = 0; column < count(); ++column) {
            drawSquare(painter, row, column);
        }
    }
    if (m_picked) {
        painter.setPen(QPen(palette().text(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(squareAt(m_picked->y(), m_picked->x()));
    }
}

void CorrelationMap::drawSquare(QPainter& painter, int row, int column) const
{
    const QRectF square = squareAt(row, column);
    painter.fillRect(square.adjusted(0.5, 0.5, -0.5, -0.5),
                     faded(palette().text().color(), row == column ? 0.2 : 0.05));
    if (row == column) {
        return;
    }
    const double correlation = m_correlations.values[row][column];
    QRectF mark({}, square.size() * std::sqrt(std::abs(correlation)));
    mark.moveCenter(square.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(correlation > 0 ? dataColor(palette()) : contrastColor(palette()));
    correlation > 0 ? painter.drawRect(mark) : painter.drawEllipse(mark);
}

void CorrelationMap::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF first = squareAt(0, 0);
    const QPointF place = (event->position() - first.topLeft()) / first.width();
    pick({int(std::floor(place.x())), int(std::floor(place.y()))});
}

void CorrelationMap::leaveEvent(QEvent* /*event*/)
{
    pick({-1, -1});
}

void CorrelationMap::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPoint> moves{{Qt::Key_Left, {-1, 0}},
                                   {Qt::Key_Right, {1, 0}},
                                   {Qt::Key_Up, {0, -1}},
                                   {Qt::Key_Down, {0, 1}}};
    moves.contains(event->key()) ? pick(m_picked.value_or(QPoint()) + moves[event->key()])
                                 : QWidget::keyPressEvent(event);
}

void CorrelationMap::pick(QPoint square)
{
    m_picked = count() > 1 && QRect(0, 0, count(), count()).contains(square) ? std::optional(square)
                                                                             : std::nullopt;
    setAccessibleDescription(caption());
    update();
}

} // namespace pairmark::ui
