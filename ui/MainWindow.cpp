#include "ui/MainWindow.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/project/EditLog.h"
#include "core/project/Project.h"
#include "core/workflow/Sample.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ProgressPanel.h"
#include "ui/common/Widgets.h"
#include "ui/handback/HandBackPage.h"
#include "ui/insights/InsightsPage.h"
#include "ui/items/ItemsPage.h"
#include "ui/judge/JudgePage.h"
#include "ui/marks/MarksPage.h"
#include "ui/review/ReviewPage.h"
#include "ui/rubric/RubricPage.h"
#include "ui/run/RunPage.h"
#include "ui/scale/ScalePage.h"
#include "ui/scores/ScoresPage.h"
#include "ui/shortlist/ShortlistPage.h"
#include "ui/traits/TraitsPage.h"
#include "ui/welcome/RecentProjects.h"
#include "ui/welcome/WelcomePage.h"

#include <QDir>
#include <QDragEnterEvent>
#include <QListWidget>
#include <QMenuBar>
#include <QStackedWidget>
#include <QStandardPaths>

namespace pairmark::ui {
namespace {

enum Step { Items, Judge, Compare, Rubric, Scores, Freeze };

QString fileIn(QStandardPaths::StandardLocation location, const QString& name)
{
    return QDir(QStandardPaths::writableLocation(location)).filePath(name + u".pairmark"_s);
}

} // namespace

MainWindow::MainWindow()
    : m_steps(named(new QListWidget, "steps"))
    , m_pages(named(new QStackedWidget, "pages"))
    , m_banner(new Banner("banner"))
    , m_welcome(new WelcomePage)
    , m_judgePage(new JudgePage(m_document, m_launcher))
{

    auto* scale = new ScalePage(m_document, m_launcher);
    addPage(new ItemsPage(m_document, m_importer));
    addPage(m_judgePage);
    addPage(new RunPage(m_document, m_launcher));

    addPage(new RubricPage(m_document, m_launcher));
    addPage(new ScoresPage(m_document, m_launcher));
    addPage(scale);
    addPage(new MarksPage(m_document));
    addPage(new ReviewPage(m_document));
    addPage(new HandBackPage(m_document, m_launcher));
    addPage(new ShortlistPage(m_document, m_importer));
    addPage(new InsightsPage(m_document, m_launcher, m_importer));
    addPage(new TraitsPage(m_document, m_launcher));
    m_pages->addWidget(m_welcome);

    m_steps->setFixedWidth(160);
    m_steps->setFrameShape(QFrame::NoFrame);
    auto* layout = new QGridLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_steps, 0, 0, 3, 1);
    layout->addWidget(m_banner, 0, 1);
    layout->addWidget(m_pages, 1, 1);
    layout->addWidget(new ProgressPanel(m_document), 2, 1);
    layout->setRowStretch(1, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);
    buildMenus();
    setWindowIcon(QIcon(u":/icons/pairmark.svg"_s));
    resize(1240, 720);
    setAcceptDrops(true);

    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int step) {
        m_banner->say({});
        m_pages->setCurrentIndex(step);
    });
    connect(scale, &ScalePage::importWanted, this, [this] { m_importer.chooseFiles(); });
    connect(scale, &ScalePage::lateItemsScored, this, [this] { m_steps->setCurrentRow(Scores); });
    connect(m_welcome, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    connect(m_welcome, &WelcomePage::newChosen, this, [this] { newProject(); });
    connect(m_welcome, &WelcomePage::openChosen, this, &MainWindow::chooseProject);
    connect(m_welcome, &WelcomePage::recentChosen, this,
            [this](const QString& path) { openProject(path); });
    connect(&m_document, &Document::switched, this, &MainWindow::showProject);
    connect(&m_document, &Document::finished, this, &MainWindow::showOutcome);
    showProject();
}

MainWindow::~MainWindow()
{
    m_judgePage->save();
    // The pages refer to the members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::addPage(Page* page)
{
    const int step = m_pages->addWidget(page);
    auto* entry = new QListWidgetItem(
        u"  %1   %2"_s.arg(step <= Freeze ? QString::number(step + 1) : u" "_s, page->title()),
        m_steps);
    entry->setSizeHint({0, 44});
    connect(page, &Page::advanced, this, [this, step] { m_steps->setCurrentRow(step + 1); });
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(Tr::tr("&Project"));
    file->addAction(Tr::tr("&New…"), QKeySequence::New, this, [this] { newProject(); });
    file->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseProject);
    QMenu* recent = file->addMenu(Tr::tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(shownPath(path).replace(u'&', u"&&"_s), this,
                              [this, path] { openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    file->addAction(Tr::tr("Open the &sample"), this, &MainWindow::openSample);
    file->addSeparator();
    named(file->addAction(Tr::tr("&Close"), QKeySequence::Close, this,
                          [this] {
                              m_judgePage->save();
                              m_document.close();
                          }),
          "closeProject");
    file->addAction(Tr::tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    const auto addStep = [=, this](EditStep step, QKeySequence::StandardKey keys,
                                   const char* name) {
        return named(edit->addAction({}, keys, this,
                                     [=, this] {
                                         m_document.edit([step](Project& project, Monitor&) {
                                             stepThroughEdits(project, step);
                                         });
                                     }),
                     name);
    };
    const auto showSteps = [this, undo = addStep(EditStep::Undo, QKeySequence::Undo, "undo"),
                            redo = addStep(EditStep::Redo, QKeySequence::Redo, "redo")] {
        const auto show = [](QAction* action, const QString& text, const QString& label) {
            action->setText(text.arg(excerpt(label, 50).replace(u'&', u"&&"_s)).trimmed());
            action->setEnabled(!label.isEmpty());
        };
        show(undo, Tr::tr("&Undo %1"), m_document.overview()->undoable);
        show(redo, Tr::tr("&Redo %1"), m_document.overview()->redoable);
    };
    connect(&m_document, &Document::changed, this, showSteps);
    showSteps();

    menuBar()->addMenu(Tr::tr("&Help"))->addAction(Tr::tr("&About Pairmark"), this, [this] {
        m_banner->say(
            {Tr::tr("Pairmark %1 is free software under the GNU General Public License, version 3.")
                 .arg(QCoreApplication::applicationVersion())});
    });
}

void MainWindow::showProject()
{
    const bool isOpen = !m_document.path().isEmpty();
    setWindowTitle(
        isOpen ? Tr::tr("%1 – Pairmark").arg(QFileInfo(m_document.path()).completeBaseName())
               : Tr::tr("Pairmark"));
    m_steps->setVisible(isOpen);
    m_banner->say({});
    if (isOpen) {
        noteRecentProject(m_document.path());
        const workflow::Overview& overview = *m_document.overview();
        const Step unfrozen = overview.results ? Rubric : Items;
        m_steps->setCurrentRow(overview.frozen ? Scores : unfrozen);
    }
    m_pages->setCurrentWidget(isOpen ? m_pages->widget(m_steps->currentRow()) : m_welcome);
}

void MainWindow::showOutcome(const Outcome& outcome)
{
    if (outcome.error.isEmpty()) {
        m_banner->say(outcome.messages);
    } else {
        m_banner->say(QStringList{outcome.error} + outcome.messages, Banner::Tone::Error);
    }
}

void MainWindow::openProject(const QString& path, const Document::Job& prepare,
                             const std::function<void()>& then)
{
    m_judgePage->save();
    m_document.cancel();
    m_document.open(path, prepare, [then](const Outcome& outcome) {
        if (then && outcome.succeeded) {
            then();
        }
    });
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
        openProject(dropped.paths.front());
    } else if (m_document.path().isEmpty()) {
        newProject([this, dropped] { m_importer.import(dropped); });
    } else {
        m_steps->setCurrentRow(Items);
        m_importer.import(dropped);
    }
}

void MainWindow::newProject(const std::function<void()>& then)
{
    const QString suggestion = fileIn(QStandardPaths::DocumentsLocation, Tr::tr("Untitled"));
    askWhereToSave(this, Tr::tr("New project"), projectFilter(), suggestion, false,
                   [this, then](const QStringList& paths) {
                       openProject(
                           paths.front(),
                           [](const QString& path, Monitor&) {
                               // It may hold answers that were paid for.
                               if (QFileInfo::exists(path)) {
                                   throw inputError(
                                       Tr::tr("%1 already exists; open it, or choose another name.")
                                           .arg(shownPath(path)));
                               }
                               const Project created(path, Project::Access::Create);
                           },
                           then);
                   });
}

void MainWindow::chooseProject()
{
    askForFile(this, Tr::tr("Open a project"), projectFilter(),
               [this](const QStringList& paths) { openProject(paths.front()); });
}

void MainWindow::openSample()
{
    openProject(fileIn(QStandardPaths::AppLocalDataLocation, u"sample"_s),
                [](const QString& path, Monitor& monitor) {
                    if (!QFileInfo::exists(path)) {
                        workflow::runSample(path, monitor);
                    }
                });
}

} // namespace pairmark::ui
