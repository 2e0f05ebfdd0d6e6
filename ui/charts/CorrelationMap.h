#pragma once

#include "core/rubric/scores/FeatureNotes.h"

#include <QWidget>

namespace pairmark::ui {

/// A square for each two features. Its size is the strength of their correlation, and its colour
/// and shape the sign. The pointer or the arrow keys pick out a square, which is put into words.
class CorrelationMap final : public QWidget {
    Q_OBJECT

public:
    CorrelationMap();

    void plot(Correlations correlations);

    /// About the square that is picked out, or else how to read the map.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return int(m_correlations.names.size()); }
    int captionHeight() const { return 3 * fontMetrics().lineSpacing(); }
    QRectF squareAt(int row, int column) const;
    void drawSquare(QPainter& painter, int row, int column) const;
    void pick(QPoint square);

    Correlations m_correlations;
    std::optional<QPoint> m_picked;
};

} // namespace pairmark::ui
