#pragma once

#include "ui/charts/Chart.h"

#include <vector>

class QLineSeries;

namespace pairmark::ui {

/// A line through values at 0, 1, 2 and so on.
class CurveChart final : public Chart {
    Q_OBJECT

public:
    CurveChart(const QString& acrossTitle, const QString& upTitle);

    void plot(const std::vector<double>& values);

protected:
    void recolor() override;

private:
    QLineSeries& line() const;
};

} // namespace pairmark::ui
