#pragma once

#include <QChartView>

class QValueAxis;

namespace pairmark::ui {

/// One series on two axes, in the colours of its palette.
class Chart : public QChartView {
    Q_OBJECT

protected:
    explicit Chart(QAbstractSeries* series);

    QValueAxis& across() const { return *m_across; }
    QValueAxis& up() const { return *m_up; }

    /// A subclass calls this once it is built, and colours its own parts here too.
    virtual void recolor();

    void changeEvent(QEvent* event) override;

private:
    QValueAxis* m_across;
    QValueAxis* m_up;
};

} // namespace pairmark::ui
