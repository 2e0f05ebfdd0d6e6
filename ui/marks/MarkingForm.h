#pragma once

#include "core/marks/Marking.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace pairmark::ui {

/// The range of marks, their letters, and how they follow from the scores.
class MarkingForm final : public QWidget {
    Q_OBJECT

public:
    MarkingForm();

    /// Leaves what the user is typing alone, unless the stored marking has changed.
    void load(const Marking& marking);
    /// Where the rubric sets the marks, only the letters are left to choose.
    void setBrief(bool isBrief);
    Marking typed() const;

signals:
    void applied();

private:
    void showMethod();

    QDoubleSpinBox* m_min;
    QDoubleSpinBox* m_max;
    QDoubleSpinBox* m_step;
    QLineEdit* m_letters;
    QComboBox* m_method;
    QLineEdit* m_rule;
    std::optional<Marking> m_loaded;
};

} // namespace pairmark::ui
