#pragma once

#include "core/project/Results.h"

#include <QWidget>

class QChart;
class QGraphicsPathItem;
class QLabel;
class QScatterSeries;
class QValueAxis;

namespace pairmark::ui {

/// One feature's scores from lowest to highest, each a dot on its 95% interval.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    ScoreChart();

    void plot(const std::vector<Item>& items, const std::vector<stats::Estimate>& scores);
    int dotCount() const { return int(m_dots.size()); }

private:
    struct Dot {
        int rank;
        stats::Estimate score;
        QString label;
    };

    void drawIntervals();
    void showLabel(const QPointF& point, bool isOver);

    QChart* m_chart;
    QScatterSeries* m_series;
    QValueAxis* m_ranks;
    QValueAxis* m_values;
    QGraphicsPathItem* m_intervals;
    QLabel* m_caption;
    std::vector<Dot> m_dots;
};

} // namespace pairmark::ui
