#include "ui/judge/PlanForm.h"

#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace pairmark::ui {
namespace {

enum Plan { Smart, Plain };

} // namespace

PlanForm::PlanForm(QFormLayout& form)
    : m_plan(named(new QComboBox, "plan"))
    , m_target(named(new QDoubleSpinBox, "targetReliability"))
    , m_shortlistSize(named(new QSpinBox, "plannedShortlist"))
    , m_discovers(
          named(new QCheckBox(Tr::tr("Discover &features, beside any that I add")), "discovers"))
    , m_embeddingModel(named(new QLineEdit, "embeddingModel"))
{
    m_plan->addItems(
        {Tr::tr("Rankings, until reliability reaches"), Tr::tr("Random pairs, as in the paper")});
    m_plan->setAccessibleName(Tr::tr("Plan"));
    m_target->setAccessibleName(Tr::tr("The target reliability"));
    m_target->setRange(0, 1);
    m_target->setSingleStep(0.05);
    m_embeddingModel->setPlaceholderText(
        Tr::tr("Optional: makes grouping cheaper for thousands of items"));
    form.addRow(Tr::tr("Plan"), row({m_plan, m_target, nullptr}));
    m_shortlistSize->setRange(0, 1'000'000);
    m_shortlistSize->setSpecialValueText(Tr::tr("None"));
    m_shortlistSize->setAccessibleName(Tr::tr("Shortlist to settle"));
    form.addRow(
        m_shortlistSize->accessibleName(),
        row({m_shortlistSize,
             hintLabel(Tr::tr("Its size. The run then stops once the cut is clear.")), nullptr}));
    form.addRow(QString(), m_discovers);
    form.addRow(Tr::tr("Embedding model"), m_embeddingModel);
    QObject::connect(m_plan, &QComboBox::currentIndexChanged, m_target,
                     [target = m_target](int plan) { target->setEnabled(plan == Smart); });
}

void PlanForm::load(const PlanSettings& plan) const
{
    m_plan->setCurrentIndex(plan.isSmart ? Smart : Plain);
    m_target->setValue(plan.targetReliability);
    m_shortlistSize->setValue(plan.shortlistSize);
    m_discovers->setChecked(plan.discovers);
    m_embeddingModel->setText(plan.embeddingModel);
}

PlanSettings PlanForm::typed() const
{
    return {m_plan->currentIndex() == Smart, m_target->value(), m_discovers->isChecked(),
            m_shortlistSize->value(), m_embeddingModel->text().trimmed()};
}

} // namespace pairmark::ui
