#pragma once

#include "core/rubric/scores/Results.h"
#include "ui/charts/Chart.h"

namespace pairmark::ui {

/// One feature's scores from lowest to highest, each a dot on its 95% interval. The pointer or the
/// arrow keys pick out an item.
class ScoreChart final : public Chart {
    Q_OBJECT

public:
    ScoreChart();

    void plot(const QString& title, const std::vector<Item>& items, const FittedFeature& fitted);

    int dotCount() const { return int(m_dots.size()); }

    /// The name and score of the item that is picked out, if one is.
    QString pickedText() const;

signals:
    void itemOpened(const QString& identifier);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Dot {
        stats::Estimate score;
        QString label;
        QString identifier;
    };

    void drawDot(QPainter& painter, int dot, const QColor& ink, double radius) const;
    void drawLabel(QPainter& painter) const;
    void pickAt(const QPoint& point);
    void pick(int dot);
    void openPicked();

    std::vector<Dot> m_dots;
    int m_picked = -1;
};

} // namespace pairmark::ui
