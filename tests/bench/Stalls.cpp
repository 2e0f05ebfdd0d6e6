// Opens a project in the window, visits every page and tab, sorts every table and refits. For each,
// it prints how long the work took, and the longest time for which the event loop stood still.
//
// usage: pairmark-stalls PROJECT

#include "core/base/Application.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

namespace {

using namespace pairmark;

/// Long enough for the painting and layout that Qt puts off.
constexpr qint64 quietMilliseconds = 100;

void measure(ui::MainWindow& window, const QString& name, const std::function<void()>& act)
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
        const bool wasBusy =
            window.document().isBusy() || QThreadPool::globalInstance()->activeThreadCount() > 0;
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const qint64 now = clock.elapsed();
        longest = std::max(longest, now - std::exchange(lastBeat, now));
        lastBusy = wasBusy ? now : lastBusy;
    }
    std::printf("%-36s %6lld ms, longest stall %5lld ms\n", qPrintable(name), lastBusy, longest);
}

void sortTables(ui::MainWindow& window)
{
    for (QTableView* table : window.findChildren<QTableView*>()) {
        if (table->isVisible() && table->isSortingEnabled()) {
            for (const int column : {0, table->model()->columnCount() / 2}) {
                measure(window, u"  sort %1 by column %2"_s.arg(table->objectName()).arg(column),
                        [&] { table->sortByColumn(column, Qt::DescendingOrder); });
            }
        }
    }
}

void visitTabs(ui::MainWindow& window)
{
    for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
        for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
            measure(window, u"  "_s + tabs->tabText(tab), [&] { tabs->setCurrentIndex(tab); });
        }
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();

    ui::MainWindow window;
    window.show();
    QApplication::processEvents();
    measure(window, u"Open"_s, [&] { window.files().open(QApplication::arguments().value(1)); });
    if (window.document().path().isEmpty()) {
        std::fputs("The project could not be opened.\n", stderr);
        return 1;
    }
    auto* steps = window.findChild<QListWidget*>(u"steps"_s);
    for (int step = 0; step < steps->count(); ++step) {
        measure(window, steps->item(step)->text().simplified(),
                [&] { steps->setCurrentRow(step); });
        sortTables(window);
        visitTabs(window);
    }
    measure(window, u"Refit, with every table sorted"_s,
            [&] { window.document().edit([](Project&, Monitor&) {}); });
}
