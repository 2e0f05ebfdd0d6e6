#include "ui/insights/InsightsPage.h"

#include "core/workflow/Insights.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QInputDialog>
#include <QTabWidget>

namespace pairmark::ui {
namespace {

/// The controls, a button that saves the report, and the report.
QWidget* paneOf(QHBoxLayout* controls, ReportView* view, const QString& label)
{
    QPushButton* save = button(Tr::tr("&Save…"), "saveInsight", view, [=] { view->save(label); });
    QObject::connect(view, &ReportView::hasReportChanged, save, &QWidget::setEnabled);
    controls->addWidget(save);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addLayout(controls);
    layout->addWidget(view, 1);
    return pane;
}

} // namespace

InsightsPage::InsightsPage(Document& document, Launcher& launcher, Importer& importer)
    : Page(document, Tr::tr("Insights"),
           Tr::tr("What sways the judge, and what the features foretell."))
    , m_launcher(launcher)
{
    auto* tabs = named(new QTabWidget, "insightTabs");
    tabs->addTab(buildAudit(), Tr::tr("The &judge"));
    tabs->addTab(buildOutcomes(importer), Tr::tr("&Outcomes"));
    body().addWidget(tabs, 1);
}

QWidget* InsightsPage::buildAudit()
{
    auto* view = new ReportView(document(), "audit");
    view->setSource(workflow::auditJudges);
    QPushButton* second = button(Tr::tr("Ask a second &model…"), "secondOpinion", this,
                                 [this] { askSecondOpinion(); });
    keepCurrent([=, this] { second->setEnabled(overview().results && !document().isBusy()); });
    return paneOf(row({second, nullptr}), view, u"audit"_s);
}

QWidget* InsightsPage::buildOutcomes(Importer& importer)
{
    auto* view = new ReportView(document(), "outcomes");
    auto* column = named(new QComboBox, "outcomeColumn");
    column->setPlaceholderText(Tr::tr("Choose the outcome"));
    column->setAccessibleName(Tr::tr("Outcome"));
    column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto showModel = [=] {
        view->setSource(
            [name = column->currentData().toString()](Project& project, Monitor& monitor) {
                return workflow::explainOutcome(project, name, monitor);
            });
    };
    connect(column, &QComboBox::currentIndexChanged, view, showModel);
    connect(&document(), &Document::changed, this, [=, this] {
        const QString chosen = column->currentData().toString();
        column->clear();
        if (overview().hasPreferences) {
            column->addItem(Tr::tr("Which text of a pair was preferred"), QString());
        }
        for (const QString& name : overview().metadataNames) {
            column->addItem(name, name);
        }
        column->setCurrentIndex(column->findData(chosen));
        showModel();
    });
    return paneOf(row({column,
                       button(Tr::tr("&Attach a table of outcomes…"), "attachOutcomes", this,
                              [&importer] { importer.chooseColumns(); }),
                       nullptr}),
                  view, u"outcomes"_s);
}

void InsightsPage::askSecondOpinion()
{
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(Tr::tr("A second model"));
    dialog->setLabelText(
        Tr::tr("Which other model of the same provider? The scores do not change."));
    openDialog(dialog, [=, this] {
        const workflow::SecondOpinion opinion{dialog->textValue()};
        m_launcher.offer(
            this, Tr::tr("Compare"),
            [opinion](Project& project, workflow::Delivery, Monitor& monitor) {
                return workflow::previewSecondOpinion(project, opinion, monitor);
            },
            [opinion](Project& project, const workflow::Access& access, Monitor& monitor) {
                workflow::askSecondOpinion(project, opinion, access, monitor);
            });
    });
}

} // namespace pairmark::ui
