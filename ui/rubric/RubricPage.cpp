#include "ui/rubric/RubricPage.h"

#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/scores/Explanations.h"
#include "ui/common/Banner.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/FeaturePane.h"
#include "ui/rubric/FitOptions.h"
#include "ui/rubric/RubricActions.h"
#include "ui/rubric/RubricModel.h"
#include "ui/rubric/ThresholdBar.h"
#include "ui/table/TableView.h"

#include <QMenu>

namespace pairmark::ui {

RubricPage::RubricPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Rubric"),
           Tr::tr("What the texts are scored on: your own criteria, and the features that tell "
                  "them apart. Untick any that should not count."))
    , m_model(new RubricModel(document, this))
    , m_table(new TableView(m_model, "rubricTable", title()))
    , m_pane(new FeaturePane(document))
    , m_actions(new RubricActions(document, launcher, this))
{
    auto* warnings = new Banner("rubricCaveats");
    body().addWidget(warnings);
    body().addLayout(buildSuggestion());
    body().addWidget(sideBySide(buildList(), m_pane, 11, 10), 1);
    body().addLayout(buildEditing());
    setFocusProxy(m_table);

    connect(m_table, &TableView::selectionMoved, this, &RubricPage::showSelected);
    connect(m_pane, &FeaturePane::itemOpened, this,
            [this](const QString& item) { emit reasonsWanted(item, displayName(m_shown)); });
    document.follow(workflow::Topic::Names, this, [=, this] {
        // The page shows the live fit, but late items are marked as such on the frozen scale only.
        const Results& published = overview().published();
        const bool hasMovedOn = overview().frozen() && published.change != Results::Change::None;
        const QStringList sentences =
            hasMovedOn ? QStringList{changeText(published)} + caveats(overview().rubric())
                       : caveats(published);
        warnings->say(sentences, Banner::Tone::Warning);
        restoreSelection();
    });
}

QWidget* RubricPage::buildList()
{
    QLabel* summary = plainLabel({}, "rubricSummary");
    auto* threshold = new ThresholdBar(document());
    m_table->setPlaceholderText(
        Tr::tr("The rubric appears here once the items have been compared.\nIf you have criteria "
               "of your own, add them now."));
    auto* list = named(new QWidget, "rubricList");
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(0, 0, 6, 0);
    column->addWidget(summary);
    column->addWidget(m_table, 1);
    auto* analysts = new QWidget;
    analysts->setLayout(row({threshold}));
    analysts->layout()->setContentsMargins({});
    m_analysts.append(analysts);
    column->addWidget(analysts);

    connect(threshold, &ThresholdBar::supposed, m_model, &RubricModel::suppose);
    keepCurrent([=, this] {
        const std::optional<Results>& results = overview().results;
        summary->setText(results ? headline(*results) : QString());
        summary->setVisible(results.has_value());
    });
    return list;
}

QLayout* RubricPage::buildSuggestion()
{
    QLabel* sentence = plainLabel({}, "suggestion");
    QPushButton* merge = button(Tr::tr("Mer&ge them"), "mergeSuggested", this, [this] {
        document().edit([suggestion = overview().merges.at(0)](Project& project, Monitor&) {
            mergeFeatures(project, {suggestion.kept, suggestion.other});
        });
    });
    keepCurrent([=, this] {
        const std::vector<MergeSuggestion>& merges = overview().merges;
        sentence->setText(merges.empty() ? QString() : merges.front().sentence());
        sentence->setVisible(!merges.empty());
        merge->setVisible(!merges.empty());
    });
    QHBoxLayout* layout = row({merge});
    layout->insertWidget(0, sentence, 1);
    return layout;
}

QLayout* RubricPage::buildEditing()
{
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(m_actions->actions());

    auto* additions = new QMenu(this);
    named(additions->addAction(Tr::tr("A &feature of your own…"), m_actions,
                               &RubricActions::addFeature),
          "addFeature");
    named(additions->addAction(Tr::tr("A &rubric from a table…"), m_actions,
                               &RubricActions::importRubric),
          "importRubric");
    QWidget* next = nextButton([this] {
        if (!overview().results
            || (overview().isPathShort() && overview().status.next.step == Step::Compare)) {
            return Onward{Tr::tr("Next: choose the judge"), Step::Judge};
        }
        return overview().isPathShort() ? Onward{Tr::tr("Next: mark a few"), Step::Marks}
                                        : Onward{Tr::tr("Next: see the scores"), Step::Scores};
    });
    QPushButton* import = button(Tr::tr("&Import your rubric…"), "chooseRubric", m_actions,
                                 [this] { m_actions->importRubric(); });
    QPushButton* advanced = button(Tr::tr("A&dvanced…"), "fitOptions", this,
                                   [this] { askForFitOptions(this, document()); });
    keepCurrent([=, this] {
        import->setVisible(overview().marks.criteria.empty() && !overview().results);
    });
    m_analysts.append(advanced);
    return row({import, menuButton(Tr::tr("&Add"), additions),
                menuButton(Tr::tr("&Change"), m_actions), advanced, nullptr, next});
}

void RubricPage::showTools(bool showsAll)
{
    for (QWidget* each : std::as_const(m_analysts)) {
        each->setVisible(showsAll);
    }
    m_pane->showCitations(showsAll);
}

void RubricPage::restoreSelection()
{
    int wanted = 0;
    for (int row = 0; row < m_model->allRows(); ++row) {
        wanted = m_model->featureAt(row).feature.id == m_shown.id ? row : wanted;
    }
    m_pane->setVisible(m_model->allRows() > 0);
    if (m_model->allRows() > 0 && !m_table->selectionModel()->hasSelection()) {
        m_table->goToRow(wanted);
    } else {
        showSelected();
    }
}

void RubricPage::showSelected()
{
    const std::vector<int> rows = m_table->selectedRows();
    std::vector<Feature> editable;
    for (const int row : rows) {
        if (row > 0) {
            editable.push_back(m_model->featureAt(row).feature);
        }
    }
    m_actions->setSelected(editable);
    if (!rows.empty()) {
        m_shown = m_model->featureAt(rows.front()).feature;
        m_pane->showFeature(m_model->featureAt(rows.front()));
    }
}

} // namespace pairmark::ui
