#include "ui/items/ItemsPage.h"

#include "core/base/Text.h"
#include "core/intake/ItemEdits.h"
#include "core/workflow/Hiring.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/items/Importer.h"
#include "ui/items/ItemPane.h"
#include "ui/items/ItemsModel.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace pairmark::ui {

ItemsPage::ItemsPage(Document& document, Importer& importer)
    : Page(document, Tr::tr("Items"),
           Tr::tr("Import documents, a table, or a download from your learning platform. Then look "
                  "at the flagged items, and at what the judge will see."))
    , m_table(tableView(new ItemsModel(document, this), "itemsTable"))
    , m_pane(new ItemPane(document))
    , m_onlyFlagged(named(new QCheckBox, "onlyFlagged"))
    , m_leaveOut(button({}, "leaveOut", this, [this] { toggleLeftOut(); }))
    , m_name(button(Tr::tr("&Writer's name…"), "nameWriter", this, [this] { askForName(); }))
    , m_erase(button(Tr::tr("E&rase…"), "erase", this, [this] { erase(); }))
{
    QLabel* count = hintLabel();
    count->setWordWrap(false);
    QWidget* next = nextButton(Tr::tr("Next: choose the judge"));
    addImportButtons(importer);
    body().addWidget(sideBySide(m_table, m_pane, 1, 1), 1);
    body().addLayout(row({count, m_onlyFlagged, nullptr, m_name, m_leaveOut, m_erase, next}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ItemsPage::showSelection);
    connect(m_onlyFlagged, &QCheckBox::toggled, this, &ItemsPage::filter);
    connect(&document, &Document::changed, this, &ItemsPage::filter);
    keepCurrent([=, this] {
        const int items = int(overview().items.size());
        const int flagged = int(overview().concerns.size());
        count->setText(Tr::tr("%Ln item(s)", nullptr, items));
        m_onlyFlagged->setText(Tr::tr("&Show only the %L1 flagged").arg(flagged));
        m_onlyFlagged->setVisible(flagged > 0);
        m_table->setColumnHidden(
            ItemsModel::Name,
            std::ranges::all_of(overview().items, &QString::isEmpty, &Item::name));
        next->setEnabled(items > 1);
        showSelection();
    });
}

void ItemsPage::addImportButtons(Importer& importer)
{
    const std::array buttons{
        button(Tr::tr("Import &files…"), "importFiles", this, [&] { importer.chooseFiles(); }),
        button(Tr::tr("Import a f&older…"), "importFolder", this, [&] { importer.chooseFolder(); }),
        button(Tr::tr("P&aste"), "paste", this, [&] { importer.paste(); }),
        button(Tr::tr("Import with op&tions…"), "importWithOptions", this,
               [&] { importer.chooseOptionsAndFiles(); }),
        button(Tr::tr("Import &verdicts…"), "importVerdicts", this,
               [&] { importer.chooseVerdicts(); })};
    buttons[2]->setToolTip(Tr::tr("One text, files, or a spreadsheet's cells with their header"));
    buttons[3]->setToolTip(Tr::tr("Split a merged PDF, choose a table's columns, or keep names"));
    buttons[4]->setToolTip(Tr::tr("A table of comparisons that were made elsewhere"));
    new QShortcut(QKeySequence::Paste, this, buttons[2], &QPushButton::click);
    auto* more = new QPushButton(Tr::tr("&More"));
    more->setMenu(new QMenu(more));
    named(more->menu()->addAction(Tr::tr("Attach columns, such as groups or outcomes…"), this,
                                  [&] { importer.chooseColumns(); }),
          "attachColumns");
    named(more->menu()->addAction(Tr::tr("Import pairs of preferred and rejected texts…"), this,
                                  [&] { importer.choosePairs(); }),
          "importPairs");
    body().addLayout(
        row({buttons[0], buttons[1], buttons[2], nullptr, buttons[3], buttons[4], more}));
    keepCurrent([=, this] {
        for (QPushButton* each : buttons) {
            each->setEnabled(!document().isBusy());
        }
    });
}

std::vector<Item> ItemsPage::selectedItems() const
{
    std::vector<Item> items;
    for (const int row : selectedRows(*m_table)) {
        if (row < std::ssize(overview().items)) {
            items.push_back(overview().items[row]);
        }
    }
    return items;
}

void ItemsPage::showSelection()
{
    const std::vector<Item> items = selectedItems();
    m_currentRow = items.empty() ? m_currentRow : m_table->currentIndex().row();
    m_pane->showItem(items.empty() ? std::nullopt : std::optional(items.front()));
    const bool areLeftOut = !items.empty() && std::ranges::all_of(items, &Item::isLeftOut);
    m_leaveOut->setText(areLeftOut ? Tr::tr("Inc&lude") : Tr::tr("&Leave out"));
    m_leaveOut->setEnabled(!items.empty() && !document().isBusy());
    m_erase->setEnabled(m_leaveOut->isEnabled());
    m_name->setEnabled(items.size() == 1 && !document().isBusy());
}

void ItemsPage::filter()
{
    auto* shown = static_cast<QSortFilterProxyModel*>(m_table->model());
    const bool isFiltered = m_onlyFlagged->isChecked() && !overview().concerns.empty();
    shown->setFilterKeyColumn(ItemsModel::Flags);
    shown->setFilterRegularExpression(isFiltered ? u"."_s : QString());
    m_table->selectRow(m_currentRow >= 0 && m_currentRow < shown->rowCount() ? m_currentRow : 0);
    showSelection();
}

void ItemsPage::toggleLeftOut()
{
    const std::vector<Item> items = selectedItems();
    QStringList labels;
    std::ranges::transform(items, std::back_inserter(labels), &Item::identifier);
    document().edit([labels, isLeftOut = !std::ranges::all_of(items, &Item::isLeftOut)](
                        Project& project, Monitor&) { leaveOut(project, labels, isLeftOut); });
}

void ItemsPage::askForName()
{
    const Item item = selectedItems().front();
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(Tr::tr("Writer's name"));
    dialog->setLabelText(Tr::tr("Who wrote this? The judge will not see the name."));
    dialog->setTextValue(item.name);
    openDialog(dialog, [=, this] {
        document().edit([item, name = dialog->textValue()](Project& project, Monitor&) {
            nameWriter(project, item.identifier, name);
        });
    });
}

void ItemsPage::erase()
{
    QStringList identifiers;
    QStringList labels;
    for (const Item& item : selectedItems()) {
        identifiers.append(item.identifier);
        labels.append(item.label());
    }
    confirm(this,
            Tr::tr("Erase %1? The text, the name, the scores and all that the judge said about it "
                   "are removed from this file. This cannot be undone.")
                .arg(quotedList(labels)),
            Tr::tr("Erase"), [=, this] {
                document().edit([identifiers](Project& project, Monitor& monitor) {
                    monitor.conclude(workflow::erase(project, identifiers, monitor));
                });
            });
}

} // namespace pairmark::ui
