#include "ui/shell/MainWindow.h"

#include "ui/common/Banner.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/handback/HandBackPage.h"
#include "ui/insights/InsightsPage.h"
#include "ui/items/ItemsPage.h"
#include "ui/job/JobPage.h"
#include "ui/judge/JudgePage.h"
#include "ui/marks/MarksPage.h"
#include "ui/reasons/ReasonsPage.h"
#include "ui/review/ReviewPage.h"
#include "ui/rubric/RubricPage.h"
#include "ui/run/RunPage.h"
#include "ui/scale/ScalePage.h"
#include "ui/scores/ScoresPage.h"
#include "ui/shell/Menus.h"
#include "ui/shell/ProgressPanel.h"
#include "ui/shell/Sidebar.h"
#include "ui/shortlist/ShortlistPage.h"
#include "ui/traits/TraitsPage.h"
#include "ui/welcome/RecentProjects.h"
#include "ui/welcome/WelcomePage.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace pairmark::ui {

namespace {

constexpr QLatin1StringView geometrySetting("layout/window");
constexpr QSize usualSize(1320, 800);

} // namespace

MainWindow::MainWindow()
    : m_pages(named(new QStackedWidget, "pages"))
    , m_banner(new Banner("banner"))
    , m_welcome(new WelcomePage)
    , m_reasons(new ReasonsPage(m_document))
{
    chooseTheme(chosenTheme());
    const QList<Page*> pages = buildPages();
    QStringList titles;
    for (Page* page : pages) {
        titles.append(page->title());
        m_pages->addWidget(page);
        connect(page, &Page::stepWanted, this, &MainWindow::goTo);
        connect(page, &Page::reasonsWanted, this,
                [this](const QString& item, const QString& feature) {
                    m_reasons->explain(item, feature);
                    showPage(m_reasons);
                    m_reasons->setFocus();
                });
    }
    m_pages->addWidget(m_reasons);
    m_pages->addWidget(m_welcome);
    m_sidebar = new Sidebar(m_document, titles);

    setCentralWidget(new QWidget);
    auto* layout = new QGridLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sidebar, 0, 0, 3, 1);
    layout->addWidget(m_banner, 0, 1);
    layout->addWidget(m_pages, 1, 1);
    layout->addWidget(new ProgressPanel(m_document), 2, 1);
    layout->setRowStretch(1, 1);
    buildMenus(pages);
    setWindowIcon(QIcon(u":/icons/pairmark.svg"_s));
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray())) {
        resize(usualSize.boundedTo(screen()->availableSize() * 0.95));
    }

    connect(m_sidebar, &Sidebar::chosen, this,
            [this](Step step) { showPage(m_pages->widget(int(step))); });
    connect(m_sidebar, &Sidebar::toolsShown, findChild<RubricPage*>(), &RubricPage::showTools);
    connect(m_reasons, &ReasonsPage::dismissed, this, [this] { goTo(m_sidebar->current()); });
    connect(m_welcome, &WelcomePage::presetChosen, &m_files,
            qOverload<const QString&>(&ProjectFiles::begin));
    connect(m_welcome, &WelcomePage::sampleChosen, &m_files, &ProjectFiles::openSample);
    connect(m_welcome, &WelcomePage::newChosen, &m_files, &ProjectFiles::create);
    connect(m_welcome, &WelcomePage::openChosen, &m_files, &ProjectFiles::chooseAndOpen);
    connect(m_welcome, &WelcomePage::recentChosen, &m_files, &ProjectFiles::open);
    connect(&m_document, &Document::switched, this, &MainWindow::showProject);
    connect(&m_document, &Document::finished, this, &MainWindow::showOutcome);
    showProject();
}

MainWindow::~MainWindow()
{
    emit m_files.leaving();
    QSettings().setValue(geometrySetting, saveGeometry());
    // These refer to the members, which would otherwise go first.
    delete takeCentralWidget();
    delete menuWidget();
}

QList<Page*> MainWindow::buildPages()
{
    auto* judge = new JudgePage(m_document, m_launcher);
    connect(&m_files, &ProjectFiles::leaving, judge, &JudgePage::save);
    auto* job = new JobPage(m_document, m_launcher);
    connect(&m_files, &ProjectFiles::leaving, job, &JobPage::save);
    return {new ItemsPage(m_document, m_importer),
            judge,
            job,
            new RunPage(m_document, m_launcher),
            new RubricPage(m_document, m_launcher),
            new ScoresPage(m_document, m_launcher),
            new ScalePage(m_document, m_launcher, m_importer),
            new MarksPage(m_document),
            new ReviewPage(m_document),
            new HandBackPage(m_document, m_launcher),
            new ShortlistPage(m_document, m_launcher, m_importer),
            new InsightsPage(m_document, m_launcher, m_importer),
            new TraitsPage(m_document, m_launcher)};
}

void MainWindow::buildMenus(const QList<Page*>& pages)
{
    auto* menus = new Menus(m_document, m_files, pages);
    setMenuBar(menus);
    connect(menus, &Menus::said, this,
            [this](const QString& sentence) { m_banner->say({sentence}); });
    connect(menus, &Menus::importWanted, this, [this] {
        goTo(Step::Items);
        m_importer.chooseFiles();
    });
    connect(menus, &Menus::exportWanted, findChild<ScoresPage*>(), &ScoresPage::exportScores);
}

void MainWindow::goTo(Step step)
{
    m_sidebar->setCurrent(step);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::showPage(QWidget* page)
{
    if (page != m_pages->currentWidget()) {
        m_banner->say({});
        m_pages->setCurrentWidget(page);
    }
}

void MainWindow::showProject()
{
    // What a dialog asked was about the project before.
    for (QDialog* dialog : findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            dialog->reject();
        }
    }
    for (QLineEdit* field : findChildren<QLineEdit*>(u"search"_s)) {
        field->clear();
    }
    const bool isOpen = !m_document.path().isEmpty();
    setWindowTitle(
        isOpen ? Tr::tr("%1 – Pairmark").arg(QFileInfo(m_document.path()).completeBaseName())
               : Tr::tr("Pairmark"));
    setWindowFilePath(m_document.path());
    m_sidebar->setVisible(isOpen);
    m_banner->say({});
    if (!isOpen) {
        showPage(m_welcome);
        return;
    }
    noteRecentProject(m_document.path());
    const workflow::Overview& overview = *m_document.overview();
    const Step scored = overview.frozen() ? Step::Scores : Step::Rubric;
    goTo((overview.results || overview.frozen()) && !overview.isPathShort()
                 && overview.job.isEmpty()
             ? scored
             : overview.status.next.step);
}

void MainWindow::showOutcome(const Outcome& outcome)
{
    if (outcome.error.isEmpty()) {
        m_banner->say(outcome.messages);
    } else {
        m_banner->say(QStringList{outcome.error} + outcome.messages, Banner::Tone::Error);
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_document.isAsking());
    if (m_document.isAsking()) {
        m_files.leave(
            [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!m_document.isBusy() && !Importer::Delivery::of(event->mimeData()).isEmpty()) {
        // Accepting a move would have the file manager delete the files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const Importer::Delivery dropped = Importer::Delivery::of(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (dropped.paths.value(0).endsWith(u".pairmark", Qt::CaseInsensitive)) {
        m_files.open(dropped.paths.front());
    } else if (m_document.path().isEmpty()) {
        m_files.begin({}, dropped);
    } else {
        goTo(Step::Items);
        m_importer.import(dropped);
    }
}

} // namespace pairmark::ui
