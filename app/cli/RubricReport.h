#pragma once

#include "app/cli/Console.h"
#include "core/project/Results.h"

namespace pairmark::cli {

/// Prints the rubric as a table for people, with the caveats on it.
void printRubric(const Results& results, Console& console);

} // namespace pairmark::cli
