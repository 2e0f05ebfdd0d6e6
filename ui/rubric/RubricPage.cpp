#include "ui/rubric/RubricPage.h"

#include "core/results/Explanations.h"
#include "core/rubric/FeatureEdits.h"
#include "ui/charts/ScoreChart.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/FeatureDialog.h"
#include "ui/rubric/FitOptions.h"
#include "ui/rubric/RubricModel.h"

#include <QMenu>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>

namespace pairmark::ui {

RubricPage::RubricPage(Document& document)
    : Page(document, Tr::tr("Rubric"),
           Tr::tr("The features that tell these texts apart. Untick any that should not count; "
                  "changes cost nothing."))
    , m_model(new RubricModel(document, this))
    , m_table(tableView(m_model, "rubricTable"))
    , m_featureTitle(headingLabel({}, 1.2))
    , m_featureDescription(hintLabel())
    , m_chart(new ScoreChart)
{
    auto* warnings = new Banner("rubricCaveats");
    QLabel* summary = plainLabel({}, "rubricSummary");
    body().addWidget(warnings);
    body().addWidget(summary);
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
    column->addWidget(m_chart, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(detail);
    splitter->setSizes({610, 430});
    return row({splitter});
}

QLayout* RubricPage::buildEditing()
{
    auto* menu = new QMenu(this);
    const auto action = [&](const QString& text, const char* name,
                            const std::function<void()>& onTriggered) {
        return named(menu->addAction(text, this, onTriggered), name);
    };
    QAction* rename = action(Tr::tr("&Rename…"), "rename", [this] { renameSelected(); });
    QAction* merge = action(Tr::tr("&Merge the selected features"), "merge",
                            [this] { editSelected(mergeFeatures); });
    QAction* unmerge = action(Tr::tr("&Undo the merge"), "unmerge", [this] {
        editSelected([](Project& project, const QStringList& names) {
            unmergeFeature(project, names.front());
        });
    });
    QAction* automatic = action(Tr::tr("&Let reliability decide"), "automatic", [this] {
        editSelected([](Project& project, const QStringList& names) {
            chooseFeatures(project, names, Feature::Choice::Auto);
        });
    });
    const auto updateActions = [=, this] {
        const std::vector<Feature> selected = selectedFeatures();
        const auto isPartOfFirst = [&](const Feature& other) {
            return other.mergedInto == selected.front().id;
        };
        rename->setEnabled(selected.size() == 1);
        merge->setEnabled(selected.size() > 1);
        unmerge->setEnabled(selected.size() == 1
                            && std::ranges::any_of(overview().features, isPartOfFirst));
        automatic->setEnabled(!selected.empty());
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, updateActions);
    updateActions();
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(menu->actions());

    auto* change = new QPushButton(Tr::tr("&Change"));
    change->setMenu(menu);
    return row({button(Tr::tr("&Add a feature…"), "addFeature", this, [this] { addFeature(); }),
                change, new FitOptions(document()), nullptr,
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
    const std::optional<Results>& results = overview().results;
    m_chart->parentWidget()->setVisible(results.has_value());
    if (rows.empty() || !results) {
        return;
    }
    const FittedFeature& fitted = m_model->featureAt(rows.front());
    m_shown = fitted.feature.id;
    m_featureTitle->setText(titleOf(fitted.feature));
    m_featureDescription->setText(
        m_shown == FeatureId::Overall
            ? Tr::tr("Which text serves the task better, all things considered.")
            : fitted.feature.description);
    m_chart->plot(results->items, fitted.scores);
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

void RubricPage::addFeature()
{
    auto* dialog = new FeatureDialog(Tr::tr("Add a feature"), {}, this);
    openDialog(dialog, [this, dialog] {
        document().edit([name = dialog->name(),
                         description = dialog->description()](Project& project, Monitor& monitor) {
            addOwnFeature(project, name, description);
            monitor.notice(Tr::tr("“%1” will be scored by the next comparisons.").arg(name));
        });
    });
}

void RubricPage::renameSelected()
{
    const Feature feature = selectedFeatures().at(0);
    auto* dialog = new FeatureDialog(Tr::tr("Rename the feature"), feature, this);
    openDialog(dialog, [this, dialog, feature] {
        document().edit([feature, name = dialog->name(),
                         description = dialog->description()](Project& project, Monitor&) {
            renameFeature(project, feature.name, name, description);
        });
    });
}

void RubricPage::editSelected(const std::function<void(Project&, const QStringList&)>& change)
{
    QStringList names;
    std::ranges::transform(selectedFeatures(), std::back_inserter(names), &Feature::name);
    if (!names.isEmpty()) {
        document().edit([=](Project& project, Monitor&) { change(project, names); });
    }
}

} // namespace pairmark::ui
