// Takes a table of the sample's letters through the window, with the simulated judge. For each
// action it prints how long the work took, and the longest time for which the event loop stood
// still.
//
// usage: pairmark-stalls LETTERS.csv

#include "core/base/Tr.h"
#include "core/items/ItemEdits.h"
#include "core/judge/JudgeSettings.h"
#include "core/marks/MarkEdits.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/sample/Catalogue.h"
#include "core/workflow/Run.h"
#include "core/workflow/Subjects.h"
#include "ui/shell/MainWindow.h"
#include "ui/table/TableView.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <iostream>
#include <print>
#include <ranges>

namespace {

using namespace pairmark;
using workflow::Step;

/// Long enough for the painting and layout that Qt puts off.
constexpr qint64 quietMilliseconds = 100;

class Tour {
public:
    void run(const QString& letters)
    {
        measure(u"Show the window"_s, [&] { m_window.show(); });
        measure(u"Import"_s, [&] { m_window.files().begin(u"other"_s, {{letters}}); });
        edit(u"Choose the judge"_s, [](Project& project, Monitor&) {
            saveSettings(project, {.task = sample::catalogue().task,
                                   .judge = {.provider = simulatedProvider}});
        });
        goTo(Step::Compare);
        click("start");
        editRubric();
        goTo(Step::Scores);
        measure(u"Search"_s, [&] { visible<QLineEdit>("search").setText(u"an"_s); });
        visible<QLineEdit>("search").clear();
        visible<ui::TableView>("scoresTable").selectRow(0);
        click("why");
        goTo(Step::Freeze);
        click("freeze");
        editMarks();
        for (int step = 0; step <= int(Step::Traits); ++step) {
            goTo(Step(step));
            sortTables();
            visitTabs();
        }
        editRubric();
        hire();
        const QString path = m_window.document().path();
        measure(u"Close"_s, [&] { m_window.files().close(); });
        measure(u"Open"_s, [&] { m_window.files().open(path); });
    }

private:
    template <typename Widget>
    Widget& visible(const char* name)
    {
        const QList<Widget*> all = m_window.findChildren<Widget*>(QLatin1StringView(name));
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? throw std::runtime_error(name) : **found;
    }

    void measure(const QString& name, const std::function<void()>& act)
    {
        QTimer heartbeat;
        heartbeat.start(1);
        QElapsedTimer clock;
        clock.start();
        act();
        qint64 lastBeat = 0;
        qint64 lastBusy = clock.elapsed();
        qint64 longest = 0;
        while (lastBeat < lastBusy + quietMilliseconds) {
            const bool wasBusy = m_window.document().isBusy()
                                 || QThreadPool::globalInstance()->activeThreadCount() > 0;
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            const qint64 now = clock.elapsed();
            longest = std::max(longest, now - std::exchange(lastBeat, now));
            lastBusy = wasBusy ? now : lastBusy;
        }
        std::println("{:36} {:6} ms, longest stall {:5} ms", qPrintable(name), lastBusy, longest);
        std::fflush(stdout);
    }

    void edit(const QString& name, const ui::Document::Edit& change)
    {
        measure(name, [&] { m_window.document().edit(change); });
    }

    void mark(const QString& name, const ui::Document::ScoredEdit& change)
    {
        measure(name, [&] { m_window.document().editWithScores(change); });
    }

    void click(const char* name)
    {
        auto& button = visible<QAbstractButton>(name);
        measure(button.text().remove(u'&'), [&] { button.click(); });
    }

    void goTo(Step step)
    {
        auto& steps = visible<QListWidget>("steps");
        measure(u"Page: "_s + steps.item(int(step))->text(),
                [&] { steps.setCurrentRow(int(step)); });
    }

    void editRubric()
    {
        goTo(Step::Rubric);
        QAbstractItemModel& rubric = *visible<ui::TableView>("rubricTable").model();
        measure(u"Drop a feature"_s,
                [&] { rubric.setData(rubric.index(3, 0), Qt::Unchecked, Qt::CheckStateRole); });
        measure(u"Undo"_s, [&] { m_window.findChild<QAction*>(u"undo"_s)->trigger(); });
        measure(u"What if"_s, [&] { visible<QSlider>("threshold").setValue(85); });
    }

    /// The changes that need no new fit, each on the page that shows it.
    void editMarks()
    {
        const workflow::Overview overview = *m_window.document().overview();
        const auto idOf = [&](std::size_t item) { return overview.items.at(item).identifier; };
        const auto give = [&](const QString& name,
                              const std::vector<std::pair<QString, QString>>& marks) {
            mark(name, [&](Project& project, const Results& results, Monitor&) {
                giveMarks(project, results, marks);
            });
        };
        goTo(Step::Marks);
        visible<ui::TableView>("marksTable").selectRow(0);
        std::vector<std::pair<QString, QString>> examples;
        for (const auto& [rank, item] : std::views::enumerate(overview.marks.suggestions)) {
            examples.emplace_back(idOf(item), QString::number(40 + 6 * rank));
        }
        give(u"Give examples"_s, examples);
        give(u"Give a mark"_s, {{examples.front().first, u"42"_s}});
        mark(u"Set marks"_s, [](Project& project, const Results& results, Monitor& monitor) {
            saveMarking(project, results,
                        {.method = Marking::Method::Distribution, .rule = u"80=20,60=50,40=30"_s},
                        monitor);
        });
        mark(u"Override a mark"_s, [&](Project& project, const Results& results, Monitor&) {
            overrideMark(project, results, idOf(1), u"50"_s, u"Read again"_s);
        });
        goTo(Step::Items);
        edit(u"Name a writer"_s,
             [&](Project& project, Monitor&) { nameWriter(project, idOf(2), u"Zed Quux"_s); });
    }

    void hire()
    {
        edit(u"Describe a job"_s, [](Project& project, Monitor&) {
            describeJob(project, sample::catalogue().task);
            addMustHave(project, u"Can start"_s,
                        editableFeature(project, u"Availability"_s).description, {});
            approveForJob(project, {u"Teamwork"_s, u"Motivation"_s}, {});
        });
        edit(u"Read the applications"_s, [](Project& project, Monitor& monitor) {
            workflow::inspectApplications(project, {}, monitor);
        });
        goTo(Step::Shortlist);
        const QString candidate = m_window.document().overview()->items.at(3).identifier;
        for (const Disposition each :
             {Disposition::Hold, Disposition::Advance, Disposition::Reject}) {
            edit(u"Decide"_s, [&](Project& project, Monitor& monitor) {
                decide(project, {candidate}, each, u"Read"_s, {}, monitor);
            });
        }
        const bool isMet = m_window.document().overview()->casework.claims.meetsAll(
            m_window.document().overview()->items.at(3).id);
        edit(u"Correct a must-have"_s, [&](Project& project, Monitor&) {
            correctClaim(project, candidate, u"Can start"_s,
                         isMet ? Claim::Answer::NotMet : Claim::Answer::Met, {});
        });
        measure(u"Next candidate"_s, [&] { visible<ui::TableView>("candidates").selectRow(1); });
        measure(u"Show the undecided"_s,
                [&] { visible<QComboBox>("shownCandidates").setCurrentIndex(2); });
        click("needsMustHaves");
        click("hideNames");
    }

    void sortTables()
    {
        for (ui::TableView* table : m_window.findChildren<ui::TableView*>()) {
            for (const int column : {table->model()->columnCount() / 2, 1}) {
                if (table->isVisible()) {
                    measure(u"  sort %1 by column %2"_s.arg(table->objectName()).arg(column),
                            [&] { table->sortByColumn(column, Qt::DescendingOrder); });
                }
            }
        }
    }

    void visitTabs()
    {
        for (QTabWidget* tabs : m_window.findChildren<QTabWidget*>()) {
            for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                measure(u"  "_s + tabs->tabText(tab).remove(u'&'),
                        [&] { tabs->setCurrentIndex(tab); });
            }
            tabs->setCurrentIndex(0);
        }
    }

    ui::MainWindow m_window;
};

} // namespace

int main(int argc, char* argv[])
try {
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    workflow::setUp();
    Tour().run(QApplication::arguments().value(1));
} catch (const std::exception& missing) {
    std::cerr << "The window does not show " << missing.what() << ".\n";
    return 1;
}
