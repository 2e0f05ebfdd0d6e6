#include "ui/items/ClassListDialog.h"

#include "core/base/Tr.h"
#include "core/items/ItemEdits.h"
#include "core/items/import/Import.h"
#include "core/store/Operation.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QTabWidget>

#include <ranges>

namespace pairmark::ui {
namespace {

/// With more, the list is the wrong one.
constexpr qsizetype mostToAskAbout = 40;

void askWhoWrote(QWidget* parent, Document& document, const QString& path,
                 const Attachment& attachment)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Who wrote these?"));
    dialog->resize(760, 520);
    auto* tabs = named(new QTabWidget, "unmatched");
    tabs->setAccessibleName(dialog->windowTitle());
    std::vector<QComboBox*> writers;
    for (const QString& identifier : attachment.unmatched) {
        QComboBox* writer = writers.emplace_back(named(new QComboBox, "writer"));
        writer->setAccessibleName(Tr::tr("Writer's name"));
        writer->addItems(QStringList{Tr::tr("Not known")} + attachment.absent);
        auto* text = new TextView("unmatchedText", Tr::tr("The text"));
        const std::vector<Item>& items = document.overview()->items;
        text->load(document.path(), items[findItem(items, identifier)].text);
        auto* column = new QVBoxLayout(new QWidget);
        column->addLayout(row({plainLabel(Tr::tr("Written by")), writer, nullptr}));
        column->addWidget(text, 1);
        tabs->addTab(column->parentWidget(), menuText(identifier.section(u'/', -1)));
    }
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(Tr::tr("%Ln text(s) could not be matched to the list. For each, "
                                        "choose among those who have none yet.",
                                        nullptr, tabs->count())));
    layout->addWidget(tabs, 1);
    layout->addWidget(okCancelButtons(dialog));
    openDialog(dialog, [=, &document] {
        std::map<QString, QString> names;
        for (const auto& [identifier, writer] : std::views::zip(attachment.unmatched, writers)) {
            if (writer->currentIndex() > 0) {
                names[identifier] = writer->currentText();
            }
        }
        document.edit([=](Project& project, Monitor& monitor) {
            performTogether(project, [&] {
                for (const auto& [identifier, name] : names) {
                    nameWriter(project, identifier, name);
                }
                monitor.conclude(
                    describeAttachment(attachColumns(project, path, {}, monitor), monitor));
            });
        });
    });
}

} // namespace

void attachList(QWidget* parent, Document& document, const QString& path)
{
    const auto attachment = std::make_shared<Attachment>();
    document.perform(
        [=](Project& project, Monitor& monitor) {
            *attachment = attachColumns(project, path, {}, monitor);
            monitor.conclude(describeAttachment(*attachment, monitor));
        },
        [=, &document](const Outcome& outcome) {
            if (outcome.succeeded && !attachment->absent.isEmpty()
                && !attachment->unmatched.isEmpty()
                && attachment->unmatched.size() <= mostToAskAbout) {
                askWhoWrote(parent, document, path, *attachment);
            }
        });
}

} // namespace pairmark::ui
