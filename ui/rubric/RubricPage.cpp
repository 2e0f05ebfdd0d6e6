#include "ui/rubric/RubricPage.h"

#include "core/results/Explanations.h"
#include "core/rubric/FeatureEdits.h"
#include "ui/charts/ScoreChart.h"
#include "ui/common/Banner.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/CitationsPane.h"
#include "ui/rubric/FitOptions.h"
#include "ui/rubric/RubricActions.h"
#include "ui/rubric/RubricModel.h"

#include <QMenu>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

namespace pairmark::ui {

RubricPage::RubricPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Rubric"),
           Tr::tr("The features that tell these texts apart. Untick any that should not count; "
                  "changes cost nothing."))
    , m_model(new RubricModel(document, this))
    , m_table(tableView(m_model, "rubricTable"))
    , m_featureTitle(headingLabel({}, 1.2))
    , m_featureDescription(hintLabel())
    , m_chart(new ScoreChart)
    , m_citations(new CitationsPane(document))
    , m_tabs(named(new QTabWidget, "featureTabs"))
    , m_actions(new RubricActions(document, launcher, this))
{
    auto* warnings = new Banner("rubricCaveats");
    QLabel* summary = plainLabel({}, "rubricSummary");
    body().addWidget(warnings);
    body().addWidget(summary);
    body().addLayout(buildSuggestion());
    body().addLayout(buildPanes(), 1);
    body().addLayout(buildEditing());

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RubricPage::showSelected);
    connect(&document, &Document::changed, this, &RubricPage::restoreSelection);
    keepCurrent([=, this] {
        const std::optional<Results>& results = overview().results;
        QStringList sentences =
            QStringList{overview().divergence} + (results ? caveats(*results) : QStringList());
        sentences.removeAll(QString());
        warnings->say(sentences, Banner::Tone::Warning);
        summary->setText(
            results ? (QStringList{headline(*results)} + positionBiasLines(*results).mid(0, 3))
                          .join(u'\n')
                    : Tr::tr("The rubric appears here once the items have been compared."));
    });
}

QLayout* RubricPage::buildPanes()
{
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(10, 0, 0, 0);
    column->addWidget(m_featureTitle);
    column->addWidget(m_featureDescription);
    m_tabs->addTab(m_chart, Tr::tr("Scores"));
    m_tabs->addTab(m_citations, {});
    column->addWidget(m_tabs, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(detail);
    splitter->setSizes({680, 360});
    return row({splitter});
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
    auto* add = new QPushButton(Tr::tr("&Add"));
    add->setMenu(additions);
    auto* change = new QPushButton(Tr::tr("&Change"));
    change->setMenu(m_actions);
    return row({add, change, new FitOptions(document()), nullptr,
                nextButton(Tr::tr("Next: see the scores"))});
}

void RubricPage::restoreSelection()
{
    int wanted = 0;
    for (int index = 0; index < m_model->rowCount(); ++index) {
        wanted = m_model->featureAt(index).feature.id == m_shown ? index : wanted;
    }
    const auto* sorted = static_cast<const QSortFilterProxyModel*>(m_table->model());
    m_table->setCurrentIndex(sorted->mapFromSource(m_model->index(wanted, 0)));
    showSelected();
}

void RubricPage::showSelected()
{
    const std::vector<int> rows = selectedRows(*m_table);
    m_actions->setSelected(selectedFeatures());
    m_tabs->parentWidget()->setVisible(m_model->rowCount() > 0);
    if (rows.empty()) {
        return;
    }
    const FittedFeature& fitted = m_model->featureAt(rows.front());
    m_shown = fitted.feature.id;
    const bool isOverall = m_shown == FeatureId::Overall;
    const QString overall =
        m_model->results().isOverallAveraged()
            ? Tr::tr("The mean of the features in the rubric.")
            : Tr::tr("Which text serves the task better, all things considered.");
    m_featureTitle->setText(titleOf(fitted.feature));
    m_featureDescription->setText(
        (QStringList{isOverall ? overall : fitted.feature.description} + notesOn(fitted.feature))
            .join(u'\n'));
    m_chart->plot(m_model->results().items, fitted.scores);
    m_tabs->setTabText(1, isOverall ? Tr::tr("Citations left over") : Tr::tr("Citations"));
    m_citations->showFeature(fitted.feature);
}

std::vector<Feature> RubricPage::selectedFeatures() const
{
    std::vector<Feature> features;
    for (const int index : selectedRows(*m_table)) {
        if (index > 0) {
            features.push_back(m_model->featureAt(index).feature);
        }
    }
    return features;
}

} // namespace pairmark::ui
