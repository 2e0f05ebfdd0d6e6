#include "ui/traits/TraitsPage.h"

#include "core/traits/TraitModels.h"
#include "core/traits/TraitSteps.h"
#include "ui/charts/ChartFiles.h"
#include "ui/charts/CurveChart.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Saving.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/insights/OutcomePane.h"
#include "ui/table/TableView.h"
#include "ui/traits/TraitModels.h"
#include "ui/traits/TraitSettingsDialog.h"

#include <QHeaderView>
#include <QMenu>
#include <QTabWidget>

namespace pairmark::ui {

TraitsPage::TraitsPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Traits"),
           Tr::tr("What is in this pile? Yes/no statements that describe it best, the most telling "
                  "first. Select some to see the items that have them."))
    , m_launcher(launcher)
    , m_traits(new TableView(new TraitsModel(document, this), "traitsTable", title()))
    , m_chart(named(new CurveChart(Tr::tr("Traits"), Tr::tr("Perplexity")), "perplexity"))
{
    auto* tabs = named(new QTabWidget, "traitTabs");
    tabs->addTab(buildTraits(), Tr::tr("&Traits"));
    tabs->addTab(buildPreferences(), Tr::tr("Preference &model"));
    tabs->setAccessibleName(title());
    body().addWidget(tabs, 1);
    m_traits->setPlaceholderText(Tr::tr("There are no traits yet. Find some, or add your own."));
    explainWhileEmpty(Tr::tr("Traits can be found once there are texts."),
                      [this] { return overview().items.empty(); });
}

QWidget* TraitsPage::buildTraits()
{
    auto* model = new TraitGridModel(document(), this);
    auto* grid = new TableView(model, "traitGrid", title());
    auto* text = new TextView("traitText", Tr::tr("The text"));
    QLabel* summary = hintLabel({}, "traitSummary");
    text->setPlaceholderText(Tr::tr("Select an item to read it."));

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addWidget(sideBySide(m_traits, m_chart, 3, 2), 1);
    layout->addWidget(summary);
    layout->addWidget(sideBySide(grid, text, 3, 2), 1);
    layout->addLayout(buildActions());

    const auto filter = [=, this] {
        model->require(m_traits->selectedRows());
        grid->horizontalHeader()->setStretchLastSection(false);
        text->load({}, {});
    };
    connect(m_traits, &TableView::selectionMoved, this, filter);
    connect(grid, &TableView::selectionMoved, this, [=, this] {
        const std::vector<int> rows = grid->selectedRows();
        text->load(document().path(),
                   rows.empty() ? std::nullopt : model->itemAt(rows.front()).text);
    });
    document().follow(workflow::Topic::Names, this, [=, this] {
        m_chart->plot(overview().traits.curve());
        m_chart->setVisible(overview().traits.selection.has_value());
        summary->setText(overview().traits.summary());
        QHeaderView* header = m_traits->horizontalHeader();
        header->setStretchLastSection(false);
        header->setMaximumSectionSize(-1);
        header->setSectionResizeMode(int(TraitResults::Column::Statement), QHeaderView::Stretch);
        filter();
    });
    return pane;
}

QLayout* TraitsPage::buildActions()
{
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("The &traits…"), this, [this] {
        saveAs(this, document(), u"traits.csv"_s, tableFilter() + u";;"_s + reportFilter(),
               [](const QString& path, Project& project, Monitor&) {
                   saveFindings(traitFindings(project), path, project);
               });
    });
    named(menu->addAction(Tr::tr("The &items shown…"), this,
                          [this] {
                              saveAs(this, document(), u"trait-grid.csv"_s, tableFilter(),
                                     [numbers = selectedNumbers()](const QString& path,
                                                                   Project& project, Monitor&) {
                                         saveTable(
                                             path, project,
                                             traitGrid(project, Trait::Stage::Listed, numbers));
                                     });
                          }),
          "exportTraitGrid");
    QAction* saveChart = menu->addAction(Tr::tr("The &chart…"), this,
                                         [this] { offerToSaveChart(*m_chart, document()); });
    keepCurrent([=, this] { saveChart->setEnabled(overview().traits.selection.has_value()); });
    QPushButton* exporter = menuButton(Tr::tr("E&xport"), menu);
    QPushButton* finder = primary(button(Tr::tr("&Find traits…"), "findTraits", this,
                                         [this] { find(overview().traitSettings); }));
    QPushButton* check =
        button(Tr::tr("&Check new items…"), "checkTraits", this, [this] { read(Reading::Check); });
    QPushButton* remove = button(Tr::tr("Remo&ve"), "removeTrait", this, [this] {
        document().edit([numbers = selectedNumbers()](Project& project, Monitor&) {
            removeOwnTraits(project, numbers);
        });
    });
    QPushButton* adopt = button(Tr::tr("Add to the &rubric"), "traitToRubric", this, [this] {
        document().edit([numbers = selectedNumbers()](Project& project, Monitor& monitor) {
            monitor.conclude(addTraitsToRubric(project, numbers));
        });
    });
    const auto update = [=, this] {
        const bool isIdle = !document().isBusy();
        finder->setEnabled(isIdle);
        check->setEnabled(isIdle && !overview().traits.traits.empty());
        exporter->setEnabled(check->isEnabled());
        adopt->setEnabled(isIdle && !selectedNumbers().empty());
        remove->setEnabled(adopt->isEnabled()
                           && std::ranges::min(selectedNumbers())
                                  >= std::ssize(overview().traits.curve()));
    };
    connect(m_traits, &TableView::selectionMoved, this, update);
    keepCurrent(update);
    return row({button(Tr::tr("Add &your own…"), "addTrait", this, [this] { addOwn(); }), remove,
                adopt, nullptr, exporter, check, finder});
}

QWidget* TraitsPage::buildPreferences()
{
    QPushButton* rate = button(Tr::tr("&Rate the items on the traits…"), "rateTraits", this,
                               [this] { read(Reading::Rating); });
    keepCurrent(
        [=, this] { rate->setEnabled(!document().isBusy() && !overview().traits.traits.empty()); });
    return outcomePane(document(), "preferences", rate,
                       [](Project& project, const QString& column, Monitor&) {
                           return preferenceFindings(project, column);
                       });
}

std::vector<int> TraitsPage::selectedNumbers() const
{
    std::vector<int> numbers = m_traits->selectedRows();
    std::ranges::for_each(numbers, [](int& row) { ++row; });
    return numbers;
}

void TraitsPage::find(const TraitSettings& initial, const QString& problem)
{
    askForTraitSettings(this, initial, problem, [this](const TraitSettings& settings) {
        // The user has just seen the models' names, and accepted them.
        const auto save = [settings](Project& project, Monitor&) {
            saveTraitSettings(project, settings);
            approveTraitModels(project);
        };
        document().edit(save, [=, this](const Outcome& outcome) {
            outcome.succeeded
                ? m_launcher.offer(this, Tr::tr("Find traits"), previewFindingTraits, findTraits)
                : find(settings, outcome.error);
        });
    });
}

void TraitsPage::read(Reading reading)
{
    m_launcher.offer(
        this, Tr::tr("Go ahead"),
        [reading](Project& project, Delivery delivery, Monitor&) {
            return previewReadingTraits(project, reading, delivery);
        },
        [reading](Project& project, const Access& access, Monitor& monitor) {
            readListedTraits(project, reading, access, monitor);
        });
}

void TraitsPage::addOwn()
{
    askForText(
        this, Tr::tr("Add a trait"),
        Tr::tr("A statement that is true or false of one text, such as “Names the company.”"), {},
        [=, this](const QString& typed) {
            document().edit([statement = typed](Project& project, Monitor&) {
                addOwnTraits(project, {statement});
            });
        });
}

} // namespace pairmark::ui
