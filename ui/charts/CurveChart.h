#pragma once

#include <QWidget>

class QLineSeries;
class QValueAxis;

namespace pairmark::ui {

/// A line through values at 0, 1, 2 and so on.
class CurveChart : public QWidget {
    Q_OBJECT

public:
    CurveChart(const QString& across, const QString& up);

    void plot(const std::vector<double>& values);

private:
    QLineSeries* m_series;
    QValueAxis* m_steps;
    QValueAxis* m_values;
};

} // namespace pairmark::ui
