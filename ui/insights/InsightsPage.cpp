#include "ui/insights/InsightsPage.h"

#include "core/insights/Insights.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"
#include "ui/insights/OutcomePane.h"

#include <QTabWidget>

namespace pairmark::ui {

InsightsPage::InsightsPage(Document& document, Launcher& launcher, Importer& importer)
    : Page(document, Tr::tr("Insights"),
           Tr::tr("What sways the judge, and what the features foretell."))
    , m_launcher(launcher)
{
    auto* tabs = named(new QTabWidget, "insightTabs");
    tabs->addTab(buildAudit(), Tr::tr("The &judge"));
    tabs->addTab(outcomePane(document, "outcomes",
                             button(Tr::tr("&Attach a table of outcomes…"), "attachOutcomes", this,
                                    [&importer] { importer.chooseColumns(); }),
                             explainOutcome),
                 Tr::tr("&Outcomes"));
    tabs->setAccessibleName(title());
    body().addWidget(tabs, 1);
    explainWhileEmpty(Tr::tr("The judge's audit appears here once the items have been compared."));
}

QWidget* InsightsPage::buildAudit()
{
    auto* view = new ReportView(document(), "audit");
    view->setSource(auditJudges);
    QPushButton* second = button(Tr::tr("Ask a second &model…"), "secondOpinion", this,
                                 [this] { askSecondOpinion(); });
    keepCurrent([=, this] { second->setEnabled(overview().results && !document().isBusy()); });
    return view->withControls(row({second, nullptr}));
}

void InsightsPage::askSecondOpinion()
{
    askForText(this, Tr::tr("A second model"),
               Tr::tr("Which other model of the same provider? The scores do not change."), {},
               [=, this](const QString& typed) {
                   const SecondOpinion opinion{typed};
                   m_launcher.offer(
                       this, Tr::tr("Compare"),
                       [opinion](Project& project, Delivery, Monitor& monitor) {
                           return previewSecondOpinion(project, opinion, monitor);
                       },
                       [opinion](Project& project, const Access& access, Monitor& monitor) {
                           pairmark::askSecondOpinion(project, opinion, access, monitor);
                       });
               });
}

} // namespace pairmark::ui
