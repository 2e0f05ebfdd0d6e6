// Times 800 comparisons against loopback servers, through the command line and the window, as
// shares of the best that each server allows. It takes about a minute and a half.
//
// usage: pairmark-throughput

#include "app/cli/CommandLine.h"
#include "core/base/Files.h"
#include "core/sample/Letters.h"
#include "core/workflow/Subjects.h"
#include "tests/support/LoopbackServer.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <iostream>
#include <mutex>
#include <print>
#include <sstream>
#include <thread>

namespace {

using namespace pairmark;
using namespace std::chrono_literals;

constexpr int calls = 800;

/// Given the seconds since the first call: 0 to accept it, or how long to wait.
using Limiter = std::function<double(double)>;

void runCli(const QStringList& arguments)
{
    std::ostringstream output;
    const std::atomic<bool> interrupted = false;
    cli::Console console(output, output, false, interrupted);
    if (cli::runCommandLine(arguments, console) != cli::Success) {
        std::fputs(output.str().c_str(), stderr);
    }
}

/// Returns the longest time for which the window's event loop stood still while it compared.
qint64 runInWindow(const QString& project, const std::function<bool()>& isDone)
{
    ui::MainWindow window;
    window.show();
    window.files().open(project);
    while (window.document().isBusy()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.findChild<QPushButton*>(u"start"_s)->click();
    QTimer heartbeat;
    heartbeat.start(1);
    QElapsedTimer sinceLastBeat;
    sinceLastBeat.start();
    qint64 longest = 0;
    while (!isDone()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        longest = std::max(longest, sinceLastBeat.restart());
    }
    return longest;
}

void measure(const char* name, std::chrono::milliseconds latency, double idealSeconds,
             Limiter limiter, bool inWindow)
{
    const QTemporaryDir folder;
    const QString project = folder.filePath(u"p.pairmark"_s);
    QStringList import{u"import"_s, project};
    for (const sample::Letter& letter : sample::writeLetters(calls / 5)) {
        writeFile(import.emplace_back(folder.filePath(letter.identifier + u".txt"_s)),
                  letter.text.toUtf8());
    }
    runCli(import);

    std::mutex mutex;
    QElapsedTimer clock;
    std::atomic<int> refused = 0;
    std::atomic<int> answered = 0;
    std::atomic<double> seconds = 0;
    test::LoopbackServer server;
    server.intercept([&](const auto& request) {
        std::unique_lock lock(mutex);
        if (request.number == 0 || !clock.isValid()) {
            clock.start();
        }
        if (const double wait = limiter(double(clock.nsecsElapsed()) / 1e9); wait > 0) {
            ++refused;
            return test::Response(
                {429, "{}", {{"Retry-After", std::to_string(int(std::ceil(wait)))}}});
        }
        lock.unlock();
        std::this_thread::sleep_for(latency);
        if (++answered == calls) {
            seconds = double(clock.nsecsElapsed()) / 1e9;
        }
        return test::Response();
    });

    const QStringList compare{
        u"compare"_s,          project,
        u"--task=Letters"_s,   u"--model=m"_s,
        u"--concurrency=64"_s, u"--endpoint="_s + QString::fromStdString(server.endpoint())};
    runCli(inWindow ? compare + QStringList{u"--offline"_s} : compare);
    const qint64 stall = inWindow ? runInWindow(project, [&] { return seconds > 0; }) : 0;
    std::print("{:42} {:5.2f} s, {:.2f} x the ideal, {:4.1f}% refused", name, seconds.load(),
               seconds / idealSeconds, 100.0 * refused / (calls + refused));
    std::println("{}", inWindow ? std::format(", longest stall {} ms", stall) : "");
}

} // namespace

int main(int argc, char* argv[])
try {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("PAIRMARK_API_KEY", "none");
    const QApplication application(argc, argv);
    workflow::setUp();

    const Limiter unlimited = [](double) { return 0; };
    measure("1 s calls, 64 at once, command line", 1s, calls / 64.0, unlimited, false);
    measure("1 s calls, 64 at once, window", 1s, calls / 64.0, unlimited, true);
    const Limiter bucket = [tokens = 10.0, last = 0.0](double now) mutable {
        tokens = std::min(10.0, tokens + 40 * (now - std::exchange(last, now)));
        return tokens >= 1 ? (--tokens, 0) : (1 - tokens) / 40;
    };
    measure("token bucket of 40 a second, 0.2 s calls", 200ms, calls / 40.0, bucket, false);
    const Limiter window = [counts = std::map<int, int>()](double now) mutable {
        return ++counts[int(now)] <= 30 ? 0 : 1;
    };
    measure("30 in each second, 0.2 s calls", 200ms, calls / 30.0, window, false);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
