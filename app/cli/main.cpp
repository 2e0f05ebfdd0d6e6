#include "app/cli/CommandLine.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <csignal>
#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include "core/workflow/Subjects.h"

#include <unistd.h>
#endif

namespace {

std::atomic<bool> interrupted = false;

/// The first Ctrl+C stops in good order; a second stops at once.
extern "C" void onInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// A PDF needs fonts, and so a GUI application, which other commands need not wait for.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const std::string_view command = argc > 1 ? argv[1] : "";
    for (const char* name :
         {"audit", "feedback", "marks", "outcomes", "panel", "report", "shortlist", "traits"}) {
        if (command == name) {
#ifndef Q_OS_WIN
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // With no desktop session, Qt would warn of a missing folder that is never used.
            QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
#endif
            return std::make_unique<QGuiApplication>(argc, argv);
        }
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char* argv[])
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const auto application = makeApplication(argc, argv);
    pairmark::workflow::setUp();
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);

    pairmark::cli::Console console(std::cout, std::cerr, isatty(fileno(stderr)) != 0, interrupted);
    return pairmark::cli::runCommandLine(QCoreApplication::arguments().mid(1), console);
}
