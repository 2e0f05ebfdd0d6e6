#include "ui/rubric/FeaturePane.h"

#include "core/rubric/scores/Explanations.h"
#include "ui/charts/ChartFiles.h"
#include "ui/charts/CorrelationMap.h"
#include "ui/charts/ScoreChart.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/CitationsPane.h"

#include <QToolButton>

namespace pairmark::ui {

namespace {

enum Tab { Scores, Citations, Map };

} // namespace

FeaturePane::FeaturePane(Document& document)
    : m_document(document)
    , m_description(plainLabel({}, "featureNotes"))
    , m_chart(new ScoreChart)
    , m_citations(new CitationsPane(document))
    , m_map(new CorrelationMap)
{
    named(this, "featureTabs")->setAccessibleName(Tr::tr("Feature"));
    auto* scores = new QWidget;
    auto* column = new QVBoxLayout(scores);
    column->addWidget(m_chart, 1);
    column->addWidget(m_description, 0, Qt::AlignTop);
    addTab(scores, Tr::tr("Scores"));
    addTab(m_citations, {});
    addTab(m_map, Tr::tr("Map"));
    setTabToolTip(Map, m_map->accessibleName());

    auto* save = named(new QToolButton, "saveChart");
    save->setText(Tr::tr("Save the chart…"));
    save->setAutoRaise(true);
    setCornerWidget(save);
    connect(save, &QToolButton::clicked, this, [this] {
        offerToSaveChart(currentIndex() == Map ? static_cast<QWidget&>(*m_map) : *m_chart,
                         m_document);
    });
    connect(this, &QTabWidget::currentChanged, save,
            [save](int tab) { save->setEnabled(tab != Citations); });
    connect(m_chart, &ScoreChart::itemOpened, this, &FeaturePane::itemOpened);
    document.follow({}, this, [this] { m_map->plot(m_document.overview()->correlations); });
}

void FeaturePane::showCitations(bool isShown)
{
    setTabVisible(Citations, isShown);
}

void FeaturePane::showFeature(const FittedFeature& fitted)
{
    const Results& results = m_document.overview()->rubric();
    const bool isOverall = fitted.feature.id == FeatureId::Overall;
    const QString overall =
        results.isOverallAveraged
            ? Tr::tr("The mean of the features in the rubric.")
            : Tr::tr("Which text serves the task better, all things considered.");
    QStringList lines =
        QStringList{isOverall ? overall : fitted.feature.description} + notesOn(fitted.feature);
    lines.append(m_document.overview()->results ? reliabilitySentence(fitted) : QString());
    lines.removeAll(QString());
    m_description->setText(lines.join(u'\n'));
    const QString name = displayName(fitted.feature);
    m_chart->setVisible(results.hasScores());
    m_chart->plot(results.isSimulated()
                      ? u"%1 (%2)"_s.arg(name, Tr::tr("scored by the simulated judge"))
                      : name,
                  results.items, fitted);
    setTabText(Citations, isOverall ? Tr::tr("Citations left over") : Tr::tr("Citations"));
    m_citations->showFeature(fitted.feature);
}

} // namespace pairmark::ui
