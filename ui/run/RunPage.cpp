#include "ui/run/RunPage.h"

#include "core/judge/JudgeSettings.h"
#include "core/judge/JudgeTools.h"
#include "core/rubric/plans/Comparing.h"
#include "core/workflow/Run.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/run/FailuresModel.h"
#include "ui/run/Launcher.h"
#include "ui/run/RunFigures.h"
#include "ui/table/TableView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QListView>
#include <QListWidget>

namespace pairmark::ui {

RunPage::RunPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Compare"),
           Tr::tr("The judge reads a few texts at a time and says how they differ. Every answer is "
                  "saved as it "
                  "arrives, so you can cancel or close at any time and go on later."))
    , m_launcher(launcher)
{
    buildStart();
    buildState();
    explainWhileEmpty(Tr::tr("The cost appears here once there are texts, a task and a judge."),
                      [this] { return overview().status.next.step < Step::Job; });
}

void RunPage::buildStart()
{
    auto* delivery = named(new QComboBox, "delivery");
    delivery->addItems({Tr::tr("Send now"), Tr::tr("Send as a half-price batch"),
                        Tr::tr("Queue for a request file")});
    delivery->setView(new QListView); // One whose rows can be hidden.
    auto* skip = new QCheckBox(Tr::tr("S&kip comparisons that are too long for the model"));
    QLabel* preview = plainLabel({}, "preview");
    QPushButton* start =
        primary(button(Tr::tr("&Start comparing"), "start", this, [this] { this->start(); }));
    QPushButton* exporting =
        button(Tr::tr("&Export requests…"), "exportRequests", this, [this] { exportRequests(); });
    QPushButton* importing =
        button(Tr::tr("&Import answers…"), "importAnswers", this, [this] { importAnswers(); });
    QPushButton* cancelling =
        button(Tr::tr("Cancel the &batch"), "cancelBatch", this, [this] { cancelBatches(); });
    delivery->setAccessibleName(Tr::tr("How to send"));
    auto* figures = new RunFigures;
    auto* options = new QWidget;
    options->setLayout(row({delivery, skip, nullptr}));
    body().addWidget(figures);
    body().addWidget(preview);
    body().addLayout(row({start, exporting, importing, cancelling, nullptr}));
    body().addWidget(folded(Tr::tr("Other ways to send"), options));
    setFocusProxy(start);

    const auto update = [=, this] {
        const workflow::Status& status = overview().status;
        const bool hasBatches = providerOf(overview().settings.judge).hasBatches;
        static_cast<QListView*>(delivery->view())->setRowHidden(int(Delivery::Batch), !hasBatches);
        if (!hasBatches && m_launcher.delivery() == Delivery::Batch) {
            delivery->setCurrentIndex(int(Delivery::Live));
        }
        preview->setText(
            status.inBatches > 0
                ? Tr::tr("%Ln request(s) in an open batch. Continue to wait for the answers.",
                         nullptr, int(status.inBatches))
                : overview().previews.at(int(m_launcher.delivery())).text);
        figures->showPreview(overview().previews.at(int(m_launcher.delivery())),
                             m_launcher.delivery() == Delivery::Batch);
        const bool hasBegun =
            status.comparisons.answered + status.comparisons.failed + status.inBatches > 0;
        start->setText(hasBegun ? Tr::tr("&Continue") : Tr::tr("&Start comparing"));
        exporting->setVisible(m_launcher.delivery() == Delivery::Offline);
        importing->setVisible(m_launcher.delivery() == Delivery::Offline);
        cancelling->setVisible(status.inBatches > 0);
        for (QWidget* control : std::initializer_list<QWidget*>{delivery, skip, start, exporting,
                                                                importing, cancelling}) {
            control->setEnabled(!document().isBusy());
        }
    };
    connect(delivery, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_launcher.setDelivery(Delivery(index)); });
    connect(&document(), &Document::progressed, figures, &RunFigures::showProgress);
    connect(skip, &QCheckBox::toggled, &m_launcher, &Launcher::setSkipsTooLong);
    connect(&m_launcher, &Launcher::deliveryChanged, this, update);
    keepCurrent(update);
}

void RunPage::buildState()
{
    QLabel* status = plainLabel({}, "status");
    QLabel* failed = headingLabel(Tr::tr("Failed, and asked again when you continue"), 1.1);
    auto* failures = new TableView(new FailuresModel(document(), this), "failures", failed->text());
    auto* features = named(new QListWidget, "featuresFound");
    features->setAccessibleName(Tr::tr("Features found"));
    features->setSelectionMode(QAbstractItemView::NoSelection);
    features->setWrapping(true);
    features->setResizeMode(QListView::Adjust);
    features->setSpacing(4);
    QLabel* waiting = hintLabel(Tr::tr("They appear here after the first round of comparisons."));

    body().addWidget(status);
    body().addWidget(headingLabel(features->accessibleName(), 1.1));
    body().addWidget(waiting);
    body().addWidget(features, 1);
    body().addWidget(failed);
    body().addWidget(failures, 1);

    const auto showFeatures = [=](const QStringList& names) {
        features->clear();
        features->addItems(names);
        waiting->setVisible(names.isEmpty());
    };
    connect(&document(), &Document::found, this, showFeatures);
    keepCurrent([=, this] {
        QStringList names;
        for (const FittedFeature& fitted : overview().rubric().features) {
            names.append(fitted.feature.name);
        }
        showFeatures(names);
        status->setText(overview().status.progressLines().join(u'\n'));
        status->setVisible(overview().status.comparisons.answered > 0);
        status->setEnabled(!document().isBusy()); // It is out of date until the run ends.
        failed->setVisible(!overview().failures.empty());
        failures->setVisible(!overview().failures.empty());
    });
}

void RunPage::start()
{
    const auto run = [](Project& project, const Access& access, Monitor& monitor) {
        workflow::run(project, access, monitor);
        requireComplete(project);
    };
    m_launcher.launch(this, run, [this](const Outcome& outcome) {
        if (outcome.succeeded && isVisible()) {
            const Step scored = overview().marks.criteria.empty() ? Step::Rubric : Step::Marks;
            emit stepWanted(overview().job.isEmpty() ? scored : overview().status.next.step);
        }
    });
}

void RunPage::exportRequests()
{
    const QString suggestion = QFileInfo(document().path()).dir().filePath(u"requests.jsonl"_s);
    askWhereToSave(this, Tr::tr("Export requests"), Tr::tr("JSON Lines (*.jsonl)"), suggestion,
                   true, [this](const QStringList& paths) {
                       document().edit([path = paths.front()](Project& project, Monitor& monitor) {
                           monitor.notice(pairmark::exportRequests(project, path));
                       });
                   });
}

void RunPage::importAnswers()
{
    askForFile(this, Tr::tr("Import answers"), Tr::tr("JSON Lines (*.jsonl)"),
               [this](const QStringList& paths) {
                   document().edit([path = paths.front()](Project& project, Monitor& monitor) {
                       monitor.notice(pairmark::importAnswers(project, path, monitor));
                   });
               });
}

void RunPage::cancelBatches()
{
    m_launcher.launchLive(this, [](Project& project, const Access& access, Monitor& monitor) {
        monitor.notice(pairmark::cancelBatches(project, access.key, monitor));
    });
}

} // namespace pairmark::ui
