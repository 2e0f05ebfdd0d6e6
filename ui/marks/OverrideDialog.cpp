#include "ui/marks/OverrideDialog.h"

#include "core/items/Items.h"
#include "core/marks/MarkEdits.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {

void askForOverride(QWidget* parent, Document& document, const Item& item, const QString& mark,
                    const QString& reason)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Override a mark"));
    dialog->setMinimumWidth(480);
    auto* markField = named(new QLineEdit(mark), "overrideMark");
    auto* reasonField = named(new QLineEdit(reason), "overrideReason");
    markField->setPlaceholderText(Tr::tr("Leave it empty to withdraw an override"));
    auto* form = new QFormLayout(dialog);
    form->addRow(plainLabel(Tr::tr("This changes the mark of %1 and no other. The reason goes into "
                                   "your log, and not to the writer.")
                                .arg(item.label())));
    form->addRow(Tr::tr("&Mark"), markField);
    form->addRow(Tr::tr("&Reason"), reasonField);
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=, &document] {
        const QString typedMark = markField->text();
        const QString typedReason = reasonField->text();
        document.editWithScores(
            [=](Project& project, const Results& results, Monitor&) {
                overrideMark(project, results, item.identifier, typedMark, typedReason);
            },
            [=, &document](const Outcome& outcome) {
                if (!outcome.error.isEmpty()) {
                    askForOverride(parent, document, item, typedMark, typedReason);
                }
            });
    });
}

} // namespace pairmark::ui
