#include "ui/job/MustHaveDialog.h"

#include "core/base/Tr.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {

void askForMustHave(QWidget* parent, Document& document, const MustHave& initial)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Must-have"));
    dialog->setMinimumWidth(620);
    auto* name = named(new QLineEdit(initial.name), "mustHaveName");
    auto* description = named(new QLineEdit(initial.description), "mustHaveDescription");
    name->setPlaceholderText(Tr::tr("Such as “Forklift licence”"));
    name->setEnabled(initial.id == MustHaveId{});
    description->setPlaceholderText(Tr::tr("What exactly would meet it"));
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Name"), name);
    form->addRow(Tr::tr("&Description"), description);
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=, &document] {
        const MustHave typed{initial.id, name->text(), description->text()};
        document.edit(
            [typed](Project& project, Monitor&) {
                addMustHave(project, typed.name, typed.description, {});
            },
            [=, &document](const Outcome& outcome) {
                if (!outcome.error.isEmpty()) {
                    askForMustHave(parent, document, typed);
                }
            });
    });
}

} // namespace pairmark::ui
