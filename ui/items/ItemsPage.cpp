#include "ui/items/ItemsPage.h"

#include "core/base/Text.h"
#include "core/items/ItemEdits.h"
#include "core/items/people/OldBlindings.h"
#include "core/workflow/Erasure.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/items/Importer.h"
#include "ui/items/ItemPane.h"
#include "ui/items/ItemsModel.h"
#include "ui/items/PeopleBar.h"
#include "ui/table/TableView.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

#include <ranges>

namespace pairmark::ui {

ItemsPage::ItemsPage(Document& document, Importer& importer)
    : Page(document, Tr::tr("Items"),
           Tr::tr("Import documents, a table, or a download from your learning platform. Then look "
                  "at the flagged items, and at what the judge will see."))
    , m_table(new TableView(new ItemsModel(document, this), "itemsTable", title()))
    , m_pane(new ItemPane(document))
    , m_otherPane(named(new ItemPane(document), "otherItem"))
    , m_people(new PeopleBar(document))
    , m_onlyFlagged(named(new QCheckBox, "onlyFlagged"))
    , m_leaveOut(button({}, "leaveOut", this, [this] { toggleLeftOut(); }))
    , m_name(button(Tr::tr("&Writer's name…"), "nameWriter", this, [this] { askForName(); }))
    , m_erase(button(Tr::tr("E&rase…"), "erase", this, [this] { erase(); }))
    , m_blind(button(Tr::tr("&Blind again…"), "blindAgain", this, [this] { offerBlinding(); }))
{
    QWidget* next = nextButton([this] {
        return overview().isPathShort() ? Onward{Tr::tr("Next: the rubric"), Step::Rubric}
                                        : Onward{Tr::tr("Next: choose the judge"), Step::Judge};
    });
    auto* texts = new QWidget;
    texts->setLayout(row({m_pane, m_otherPane}));
    texts->layout()->setContentsMargins({});
    QWidget* panes = sideBySide(m_table, texts, 1, 1);
    QWidget* invitation = notice(
        Tr::tr("Drop the texts here"),
        hintLabel(Tr::tr("A download from Canvas, Moodle, Blackboard or Teams, just as it "
                         "came;\nor documents, a folder, or a table with a column of texts.")),
        row({nullptr,
             primary(button(Tr::tr("Choose files…"), "chooseFiles", this,
                            [&importer] { importer.chooseFiles(); })),
             nullptr}));
    QLineEdit* search = m_table->searchField();
    QHBoxLayout* header = row({search, m_onlyFlagged, nullptr});
    addImportButtons(importer, *header);
    body().addLayout(header);
    body().addWidget(panes, 1);
    body().addWidget(m_people);
    body().addWidget(invitation, 1);
    QPushButton* classList = button(Tr::tr("Add the &class list…"), "addClassList", this,
                                    [&importer] { importer.chooseColumns(); });
    classList->setToolTip(Tr::tr("Your gradebook will do. It gives each text its writer's name."));
    body().addLayout(row({m_name, m_leaveOut, m_erase, m_blind, nullptr, classList, next}));
    m_table->keepSelection();
    setFocusProxy(m_table);

    connect(m_table, &TableView::selectionMoved, this, &ItemsPage::showSelection);
    connect(m_onlyFlagged, &QCheckBox::toggled, this, [this](bool isChecked) {
        m_table->setFilter([=, this](int row) {
            return !isChecked || overview().concerns.empty()
                   || overview().concerns.contains(overview().items[row].id);
        });
    });
    keepCurrent([=, this] {
        const std::size_t items = overview().items.size();
        const int flagged = int(overview().concerns.size());
        m_onlyFlagged->setText(Tr::tr("&Show only the %L1 flagged").arg(flagged));
        m_onlyFlagged->setVisible(flagged > 0);
        invitation->setVisible(items == 0);
        for (QWidget* each :
             std::initializer_list<QWidget*>{panes, search, m_name, m_leaveOut, m_erase}) {
            each->setVisible(items > 0);
        }
        m_blind->setVisible(!overview().blindingOffer.isEmpty());
        classList->setVisible(overview().isPathShort() && overview().hasNamelessItems());
        next->setEnabled(items > 1);
        m_table->selectionModel()->hasSelection() ? void() : m_table->selectRow(0);
        showSelection();
    });
}

void ItemsPage::addImportButtons(Importer& importer, QHBoxLayout& layout)
{
    auto* more = new QMenu(this);
    const auto offer = [&](const QString& text, const char* name, void (Importer::*choose)()) {
        named(more->addAction(text, &importer, choose), name);
    };
    offer(Tr::tr("Import with options: split a PDF, choose columns…"), "importWithOptions",
          &Importer::chooseOptionsAndFiles);
    offer(Tr::tr("Attach a class list, groups or outcomes…"), "attachColumns",
          &Importer::chooseColumns);
    offer(Tr::tr("Import verdicts that were given elsewhere…"), "importVerdicts",
          &Importer::chooseVerdicts);
    offer(Tr::tr("Import pairs of preferred and rejected texts…"), "importPairs",
          &Importer::choosePairs);
    const std::array buttons{
        button(Tr::tr("Import &files…"), "importFiles", this, [&] { importer.chooseFiles(); }),
        button(Tr::tr("Import a f&older…"), "importFolder", this, [&] { importer.chooseFolder(); }),
        button(Tr::tr("P&aste"), "paste", this, [&] { importer.paste(); }),
        menuButton(Tr::tr("&More"), more)};
    buttons[2]->setToolTip(Tr::tr("One text, files, or a spreadsheet's cells with their header"));
    new QShortcut(QKeySequence::Paste, this, buttons[2], &QPushButton::click);
    for (QPushButton* each : buttons) {
        layout.addWidget(each);
        keepCurrent([=, this] { each->setEnabled(!document().isBusy()); });
    }
}

std::vector<Item> ItemsPage::selectedItems() const
{
    std::vector<Item> items;
    for (const int row : m_table->selectedRows()) {
        if (row < std::ssize(overview().items)) {
            items.push_back(overview().items[row]);
        }
    }
    return items;
}

std::vector<Item> ItemsPage::itemsToMatch() const
{
    std::vector<Item> items = selectedItems();
    const std::vector<Concern> concerns =
        items.size() == 1 ? overview().concernsOf(items.front().id) : std::vector<Concern>();
    if (const auto doubt = std::ranges::find(concerns, Concern::Kind::MaybeSame, &Concern::kind);
        doubt != concerns.end()) {
        std::ranges::copy_if(overview().items, std::back_inserter(items),
                             [&](const Item& item) { return item.identifier == doubt->detail; });
    }
    return items;
}

void ItemsPage::showSelection()
{
    const std::vector<Item> items = selectedItems();

    m_pane->showItem(items.empty() ? std::nullopt : std::optional(items.front()));
    const std::vector<Item> matched = itemsToMatch();
    const bool isPair = matched.size() == 2 && !overview().partKinds.empty();
    m_otherPane->showItem(isPair ? std::optional(matched.back()) : std::nullopt);
    m_otherPane->setVisible(isPair);
    m_people->showFor(matched);
    m_blind->setEnabled(!document().isBusy());
    const bool areLeftOut = !items.empty() && std::ranges::all_of(items, &Item::isLeftOut);
    m_leaveOut->setText(areLeftOut ? Tr::tr("Inc&lude") : Tr::tr("&Leave out"));
    m_leaveOut->setEnabled(!items.empty() && !document().isBusy());
    m_erase->setEnabled(m_leaveOut->isEnabled());
    m_name->setEnabled(items.size() == 1 && !document().isBusy());
}

void ItemsPage::toggleLeftOut()
{
    const std::vector<Item> items = selectedItems();
    const auto labels =
        items | std::views::transform(&Item::identifier) | std::ranges::to<QStringList>();
    const auto leave = [this, labels](const QString& reason) {
        document().edit([=](Project& project, Monitor&) { leaveOutFor(project, labels, reason); });
    };
    if (std::ranges::all_of(items, &Item::isLeftOut)) {
        document().edit([labels](Project& project, Monitor&) { leaveOut(project, labels, false); });
    } else if (overview().job.isEmpty()) {
        leave({});
    } else {
        askForText(this, Tr::tr("Leave out"), Tr::tr("Why? The reason goes into the audit."), {},
                   leave);
    }
}

void ItemsPage::askForName()
{
    const Item item = selectedItems().front();
    askForText(this, Tr::tr("Writer's name"), Tr::tr("Who wrote this?"), item.name,
               [=, this](const QString& typed) {
                   document().edit([item, name = typed](Project& project, Monitor& monitor) {
                       monitor.conclude(nameWriter(project, item.identifier, name));
                   });
               });
}

void ItemsPage::offerBlinding()
{
    confirm(this, overview().blindingOffer, Tr::tr("Blind again"), [this] {
        document().edit(
            [](Project& project, Monitor& monitor) { monitor.conclude(blindAgain(project)); });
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
