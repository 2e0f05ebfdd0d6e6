#include "app/cli/CommandLine.h"
#include "core/base/Application.h"

#include <QCoreApplication>

#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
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

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    pairmark::setUpApplication();
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);

    pairmark::cli::Console console(std::cout, std::cerr, isatty(fileno(stderr)) != 0, interrupted);
    return pairmark::cli::runCommandLine(QCoreApplication::arguments().mid(1), console);
}
