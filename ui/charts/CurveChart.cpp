#include "ui/charts/CurveChart.h"

#include "ui/charts/Charts.h"
#include "ui/common/Widgets.h"

#include <QLineSeries>

namespace pairmark::ui {

CurveChart::CurveChart(const QString& across, const QString& up)
    : m_series(new QLineSeries)
    , m_steps(new QValueAxis)
    , m_values(new QValueAxis)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(chartView(new QChart, m_series, m_steps, m_values, *this));
    m_steps->setTitleText(across);
    m_steps->setTickType(QValueAxis::TicksDynamic);
    m_values->setTitleText(up);
    m_series->setPen(QPen(accentColor, 2));
    m_series->setPointsVisible();
    m_series->setMarkerSize(4);
}

void CurveChart::plot(const std::vector<double>& values)
{
    QList<QPointF> points;
    for (const double value : values) {
        points.append({double(points.size()), value});
    }
    m_series->replace(points);
    m_steps->setRange(0, std::max(1.0, double(points.size() - 1)));
    m_steps->setTickInterval(std::ceil(m_steps->max() / 10));
    const auto [lowest, highest] = std::ranges::minmax(values.empty() ? std::vector{0.0} : values);
    m_values->setRange(lowest, std::max(highest, lowest + 1));
    m_values->setTickCount(4);
    m_values->applyNiceNumbers();
}

} // namespace pairmark::ui
