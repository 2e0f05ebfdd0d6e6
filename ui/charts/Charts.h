#pragma once

#include <QChartView>
#include <QValueAxis>

namespace pairmark::ui {

/// Puts the parts together, in the colours and the font of `owner`.
QChartView* chartView(QChart* chart, QAbstractSeries* series, QValueAxis* across, QValueAxis* up,
                      const QWidget& owner);

} // namespace pairmark::ui
