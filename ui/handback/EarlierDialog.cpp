#include "ui/handback/EarlierDialog.h"

#include "core/base/Tr.h"
#include "core/feedback/Earlier.h"
#include "core/items/Items.h"
#include "core/store/Project.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace pairmark::ui {
namespace {

void showEarlierWork(QWidget* parent, Document& document, const Item& item,
                     const std::vector<EarlierWork>& all)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Earlier marks and feedback for %1").arg(item.label()));
    dialog->resize(640, 480);
    auto* list = named(new QListWidget, "earlierList");
    list->setAccessibleName(dialog->windowTitle());
    auto* words = named(new QPlainTextEdit, "earlierWords");
    words->setAccessibleName(Tr::tr("The text"));
    words->setReadOnly(true);
    QDialogButtonBox* buttons = okCancelButtons(dialog);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Restore"));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list, 1);
    layout->addWidget(words, 2);
    layout->addWidget(buttons);

    for (const EarlierWork& work : all) {
        list->addItem(work.title);
    }
    QObject::connect(list, &QListWidget::currentRowChanged, words, [=](int row) {
        const EarlierWork work = row < 0 ? EarlierWork() : all.at(row);
        words->setPlainText(work.kind == EarlierWork::Kind::Feedback ? work.value : work.reason);
    });
    list->setCurrentRow(0);
    openDialog(dialog, [=, &document] {
        document.edit([item, number = list->currentRow() + 1](Project& project, Monitor& monitor) {
            monitor.conclude(restoreEarlierWork(project, item.identifier, number, monitor));
        });
    });
}

} // namespace

void offerEarlierWork(QWidget* parent, Document& document, const Item& item)
{
    const auto all = std::make_shared<std::vector<EarlierWork>>();
    document.start(
        [=](const QString& path, Monitor& monitor) {
            Project project(path, Project::Access::Read);
            *all = readEarlierWork(project, item.identifier);
            if (all->empty()) {
                monitor.conclude(Tr::tr("“%1” has no earlier mark or feedback.").arg(item.label()));
            }
        },
        [=, &document](const Outcome&) {
            if (!all->empty()) {
                showEarlierWork(parent, document, item, *all);
            }
        });
}

} // namespace pairmark::ui
