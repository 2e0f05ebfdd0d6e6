#pragma once

#include "app/cli/Console.h"

#include <QStringList>

namespace pairmark::cli {

enum ExitCode { Success = 0, Failure = 1, WrongUsage = 2, Incomplete = 3, Interrupted = 130 };

/// `arguments` leaves out the program's name.
ExitCode runCommandLine(const QStringList& arguments, Console& console);

} // namespace pairmark::cli
