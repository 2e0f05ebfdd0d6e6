#include "ui/rubric/FeatureDialog.h"

#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace pairmark::ui {

void askForWords(QWidget* parent, Document& document, const QString& title, const Feature& initial,
                 const FeatureEdit& edit)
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
    openDialog(dialog, [=, &document] {
        const Feature typed{.origin = initial.origin,
                            .name = name->text(),
                            .description = description->toPlainText(),
                            .low = low->text(),
                            .high = high->text()};
        document.edit([=](Project& project, Monitor& monitor) { edit(project, typed, monitor); },
                      [=, &document](const Outcome& outcome) {
                          if (!outcome.error.isEmpty()) {
                              askForWords(parent, document, title, typed, edit);
                          }
                      });
    });
}

} // namespace pairmark::ui
