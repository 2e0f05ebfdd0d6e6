#include "ui/rubric/FeatureDialog.h"

#include "ui/common/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace pairmark::ui {

FeatureDialog::FeatureDialog(const QString& title, const Feature& initial, QWidget* parent)
    : QDialog(parent)
    , m_name(named(new QLineEdit(initial.name), "featureName"))
    , m_description(named(new QPlainTextEdit(initial.description), "featureDescription"))
{
    setWindowTitle(title);
    resize(520, 220);
    m_description->setTabChangesFocus(true);
    m_description->setPlaceholderText(Tr::tr("A sentence from which a person could score it"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(Tr::tr("&Name"), m_name);
    form->addRow(Tr::tr("&Description"), m_description);
    form->addRow(buttons);
}

QString FeatureDialog::name() const
{
    return m_name->text();
}

QString FeatureDialog::description() const
{
    return m_description->toPlainText();
}

} // namespace pairmark::ui
