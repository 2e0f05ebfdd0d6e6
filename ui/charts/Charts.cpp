#include "ui/charts/Charts.h"

#include <QGraphicsLayout>

namespace pairmark::ui {

QChartView* chartView(QChart* chart, QAbstractSeries* series, QValueAxis* across, QValueAxis* up,
                      const QWidget& owner)
{
    chart->legend()->hide();
    chart->setBackgroundRoundness(0);
    chart->setBackgroundBrush(owner.palette().base());
    chart->setMargins({6, 10, 14, 4});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->addSeries(series);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    for (QValueAxis* axis : {across, up}) {
        series->attachAxis(axis);
        axis->setTitleFont(owner.font());
        axis->setTitleBrush(owner.palette().text());
        axis->setLabelsBrush(owner.palette().text());
        axis->setLabelFormat(QStringLiteral("%g"));
    }
    auto* view = new QChartView(chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::StyledPanel);
    return view;
}

} // namespace pairmark::ui
