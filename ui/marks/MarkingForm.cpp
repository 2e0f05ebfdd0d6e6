#include "ui/marks/MarkingForm.h"

#include "core/base/Text.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {
namespace {

class PointsBox final : public QDoubleSpinBox {
public:
    PointsBox(const char* name, const QString& accessibleName)
    {
        named(this, name)->setAccessibleName(accessibleName);
        setDecimals(3);
        setRange(0, 10'000);
    }

    QString textFromValue(double value) const override { return numberText(value); }
};

} // namespace

MarkingForm::MarkingForm()
    : m_min(new PointsBox("lowestMark", Tr::tr("Lowest mark")))
    , m_max(new PointsBox("highestMark", Tr::tr("Highest mark")))
    , m_step(new PointsBox("markStep", Tr::tr("Step")))
    , m_letters(named(new QLineEdit, "letters"))
    , m_method(named(new QComboBox, "markMethod"))
    , m_rule(named(new QLineEdit, "markRule"))
{
    m_letters->setPlaceholderText(Tr::tr("Letters, if any: A=90%, B=80%, C=70%, F=0"));
    m_letters->setAccessibleName(Tr::tr("Letters"));
    m_method->addItems({Tr::tr("A few items that I mark"), Tr::tr("Grade boundaries"),
                        Tr::tr("A target distribution")});
    m_method->setAccessibleName(Tr::tr("How marks are set"));
    m_rule->setMinimumWidth(560);
    m_rule->setAccessibleName(Tr::tr("Boundaries or shares"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Marks from"),
                 row({m_min, new QLabel(Tr::tr("to")), m_max, new QLabel(Tr::tr("in steps of")),
                      m_step, m_letters,
                      button(Tr::tr("&Apply"), "applyMarking", this, [this] { emit applied(); })}));
    form->addRow(Tr::tr("Set by"), row({m_method, m_rule, nullptr}));
    connect(m_method, &QComboBox::currentIndexChanged, this, &MarkingForm::showMethod);
    for (const QLineEdit* field : {m_letters, m_rule}) {
        connect(field, &QLineEdit::returnPressed, this, &MarkingForm::applied);
    }
    showMethod();
}

void MarkingForm::showMethod()
{
    m_rule->setVisible(Marking::Method(m_method->currentIndex()) != Marking::Method::Examples);
    m_rule->clear();
    m_rule->setPlaceholderText(
        QStringList{{},
                    Tr::tr("Each mark's lowest score, or weakest item: A=575, B=500, C=Ann Lee"),
                    Tr::tr("Each mark's share, for large groups: A=20%, B=50%, C=30%")}
            .at(m_method->currentIndex()));
}

void MarkingForm::load(const Marking& marking)
{
    if (std::exchange(m_loaded, marking) != marking) {
        m_min->setValue(marking.min);
        m_max->setValue(marking.max);
        m_step->setValue(marking.step);
        m_letters->setText(marking.letters);
        m_method->setCurrentIndex(int(marking.method));
        m_rule->setText(marking.rule);
    }
}

void MarkingForm::setBrief(bool isBrief)
{
    static_cast<QFormLayout*>(layout())->setRowVisible(1, !isBrief);
    if (!isBrief) {
        m_rule->setVisible(Marking::Method(m_method->currentIndex()) != Marking::Method::Examples);
    }
}

Marking MarkingForm::typed() const
{
    return {m_min->value(),
            m_max->value(),
            m_step->value(),
            m_letters->text().trimmed(),
            Marking::Method(m_method->currentIndex()),
            m_rule->text()};
}

} // namespace pairmark::ui
