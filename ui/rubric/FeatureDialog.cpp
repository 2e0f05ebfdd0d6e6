#include "ui/rubric/FeatureDialog.h"

#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace pairmark::ui {

void askForWords(QWidget* parent, const QString& title, const Feature& initial,
                 const std::function<void(const Feature&)>& use)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->resize(560, 280);
    auto* name = named(new QLineEdit(initial.name), "featureName");
    auto* description = named(new QPlainTextEdit(initial.description), "featureDescription");
    auto* low = new QLineEdit(initial.low);
    auto* high = new QLineEdit(initial.high);
    description->setTabChangesFocus(true);
    description->setPlaceholderText(Tr::tr("A sentence from which a person could score it"));
    low->setPlaceholderText(Tr::tr("What a weak text looks like"));
    high->setPlaceholderText(Tr::tr("What a strong text looks like"));
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Name"), name);
    form->addRow(Tr::tr("&Description"), description);
    form->addRow(Tr::tr("&Low"), low);
    form->addRow(Tr::tr("&High"), high);
    if (initial.origin == Feature::Origin::Added) {
        form->addRow(hintLabel(Tr::tr("With another description, it must be compared again.")));
    }
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=] {
        use({.name = name->text(),
             .description = description->toPlainText(),
             .low = low->text(),
             .high = high->text()});
    });
}

} // namespace pairmark::ui
