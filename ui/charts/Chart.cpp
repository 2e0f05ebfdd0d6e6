#include "ui/charts/Chart.h"

#include "ui/common/Theme.h"

#include <QGraphicsLayout>
#include <QValueAxis>

namespace pairmark::ui {

Chart::Chart(QAbstractSeries* series)
    : QChartView(new QChart)
    , m_across(new QValueAxis)
    , m_up(new QValueAxis)
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    setMinimumHeight(140);
    chart()->legend()->hide();
    chart()->setBackgroundRoundness(0);
    chart()->setLocalizeNumbers(true);
    chart()->setMargins({6, 8, 14, 2});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addSeries(series);
    chart()->addAxis(m_across, Qt::AlignBottom);
    chart()->addAxis(m_up, Qt::AlignLeft);
    for (QValueAxis* axis : {m_across, m_up}) {
        series->attachAxis(axis);
        axis->setTitleFont(font());
        axis->setLabelFormat(QStringLiteral("%.0f"));
    }
}

void Chart::recolor()
{
    chart()->setBackgroundBrush(palette().base());
    chart()->setTitleBrush(palette().text());
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setTitleBrush(palette().text());
        axis->setLabelsBrush(palette().text());
        axis->setGridLineColor(faded(palette().text().color(), 0.12));
        axis->setLinePenColor(faded(palette().text().color(), 0.3));
    }
}

void Chart::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        recolor();
    }
}

} // namespace pairmark::ui
