#include "ui/charts/ScoreChart.h"

#include "core/rubric/scores/ShownScale.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"

#include <QKeyEvent>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>

namespace pairmark::ui {

namespace {

/// More could not be told apart, so a larger pile is shown by evenly spaced ranks.
constexpr int maxDots = 300;
constexpr double tick = 50;

} // namespace

// Qt Charts has no error bars, so the series stays empty and only lends its coordinates.
ScoreChart::ScoreChart()
    : Chart(new QScatterSeries)
{
    named(this, "chart")->setAccessibleName(Tr::tr("Chart of the scores"));
    across().setLabelFormat(u" "_s); // Hiding the labels would cut the title short.
    across().setGridLineVisible(false);
    across().setTickCount(2);
    up().setTitleText(Tr::tr("Score (500 is average)"));
    up().setTickType(QValueAxis::TicksDynamic);
    up().setTickAnchor(shownAverage);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    chart()->setTitleFont(bold);
    recolor();
}

void ScoreChart::plot(const QString& title, const std::vector<Item>& items,
                      const FittedFeature& fitted)
{
    const std::vector<stats::Estimate>& scores = fitted.scores;
    std::vector<int> order;
    for (int index = 0; index < std::ssize(scores); ++index) {
        if (scores[index].isKnown()) {
            order.push_back(index);
        }
    }
    std::ranges::stable_sort(order, {}, [&](int index) { return scores[index].value; });

    const int total = int(order.size());
    const int count = std::min(total, maxDots);
    m_dots.clear();
    double reach = tick;
    for (int dot = 0; dot < count; ++dot) {
        const int item = order[qint64(dot) * (total - 1) / std::max(count - 1, 1)];
        m_dots.push_back({fitted.shown(item), items[item].label(), items[item].identifier});
        reach = std::max(reach, std::abs(m_dots.back().score.value - shownAverage)
                                    + m_dots.back().score.margin());
    }

    chart()->setTitle(title.toHtmlEscaped());
    const double padding = std::max(0.5, count / 100.0);
    across().setRange(-padding, std::max(count - 1, 0) + padding);
    across().setTitleText(
        count < total
            ? Tr::tr("%1 of the %L2 items, from weakest to strongest").arg(count).arg(total)
            : Tr::tr("Items from weakest to strongest, with 95% intervals"));
    up().setTickInterval(tick * std::ceil(reach / tick / 4));
    up().setRange(shownAverage - 1.04 * reach, shownAverage + 1.04 * reach);
    pick(-1);
}

QString ScoreChart::pickedText() const
{
    return m_picked < 0
               ? QString()
               : Tr::tr("%1: %2").arg(m_dots[m_picked].label, scoreText(m_dots[m_picked].score));
}

void ScoreChart::drawForeground(QPainter* painter, const QRectF& /*area*/)
{
    const double radius = dotCount() > 80 ? 2.2 : 4;
    for (int dot = 0; dot < dotCount(); ++dot) {
        drawDot(*painter, dot, dataColor(palette()), radius);
    }
    if (m_picked >= 0) {
        drawDot(*painter, m_picked, contrastColor(palette()), 6);
        drawLabel(*painter);
    }
}

void ScoreChart::drawDot(QPainter& painter, int dot, const QColor& ink, double radius) const
{
    const stats::Estimate score = m_dots[dot].score;
    const auto at = [&](double value) { return chart()->mapToPosition({double(dot), value}); };
    painter.setPen(
        QPen(dot == m_picked ? ink : faded(ink, 0.35), radius / 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(at(score.low()), at(score.high()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(at(score.value), radius, radius);
}

/// The scores rise to the right, which leaves the top left corner free.
void ScoreChart::drawLabel(QPainter& painter) const
{
    const QRectF area = chart()->plotArea().adjusted(10, 6, -10, 0);
    const QString text = fontMetrics().elidedText(pickedText(), Qt::ElideMiddle, int(area.width()));
    const QRectF box(area.topLeft(), fontMetrics().size(0, text) + QSize(2, 0));
    painter.setFont(font());
    painter.setPen(contrastColor(palette()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(box.adjusted(-6, -3, 6, 3), 3, 3);
    painter.setPen(palette().text().color());
    painter.drawText(box, text);
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event)
{
    pickAt(event->pos());
}

void ScoreChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        pickAt(event->pos());
        openPicked();
    }
}

void ScoreChart::leaveEvent(QEvent* /*event*/)
{
    pick(-1);
}

void ScoreChart::keyPressEvent(QKeyEvent* event)
{
    const int last = dotCount() - 1;
    const QHash<int, int> targets{{Qt::Key_Left, m_picked < 0 ? last : std::max(m_picked - 1, 0)},
                                  {Qt::Key_Right, m_picked + 1},
                                  {Qt::Key_Home, 0},
                                  {Qt::Key_End, last}};
    if (targets.contains(event->key())) {
        pick(std::min(targets[event->key()], last));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openPicked();
    } else {
        Chart::keyPressEvent(event);
    }
}

void ScoreChart::pickAt(const QPoint& point)
{
    const QPointF place = mapToScene(point);
    pick(chart()->plotArea().contains(place)
             ? std::min(std::max(qRound(chart()->mapToValue(place).x()), 0), dotCount() - 1)
             : -1);
}

void ScoreChart::pick(int dot)
{
    m_picked = dot;
    setAccessibleDescription(pickedText());
    viewport()->setCursor(dot < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
}

void ScoreChart::openPicked()
{
    if (m_picked >= 0) {
        emit itemOpened(m_dots[m_picked].identifier);
    }
}

} // namespace pairmark::ui
