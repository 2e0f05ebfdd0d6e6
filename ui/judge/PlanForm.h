#pragma once

#include "core/rubric/Settings.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace pairmark::ui {

/// The rows that say how comparisons are chosen and citations grouped. The form owns the widgets.
class PlanForm {
public:
    explicit PlanForm(QFormLayout& form);

    void load(const PlanSettings& plan) const;
    PlanSettings typed() const;

private:
    QComboBox* m_plan;
    QDoubleSpinBox* m_target;
    QSpinBox* m_shortlistSize;
    QCheckBox* m_discovers;
    QLineEdit* m_embeddingModel;
};

} // namespace pairmark::ui
