#include "ui/charts/CurveChart.h"

#include "ui/common/Theme.h"

#include <QLineSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace pairmark::ui {

CurveChart::CurveChart(const QString& acrossTitle, const QString& upTitle)
    : Chart(new QLineSeries)
{
    setAccessibleName(upTitle);
    across().setTitleText(acrossTitle);
    across().setTickType(QValueAxis::TicksDynamic);
    up().setTitleText(upTitle);
    up().setLabelFormat(QStringLiteral("%.1f"));
    line().setPointsVisible();
    line().setMarkerSize(4);
    recolor();
}

void CurveChart::plot(const std::vector<double>& values)
{
    QList<QPointF> points;
    for (const double value : values) {
        points.append({double(points.size()), value});
    }
    line().replace(points);
    across().setRange(0, std::max(1.0, double(points.size() - 1)));
    across().setTickInterval(std::ceil(across().max() / 10));
    const auto [lowest, highest] = std::ranges::minmax(values.empty() ? std::vector{0.0} : values);
    up().setRange(lowest, std::max(highest, lowest + 1));
    up().setTickCount(4);
    up().applyNiceNumbers();
}

void CurveChart::recolor()
{
    Chart::recolor();
    line().setPen(QPen(dataColor(palette()), 2));
}

QLineSeries& CurveChart::line() const
{
    return *static_cast<QLineSeries*>(chart()->series().constFirst());
}

} // namespace pairmark::ui
