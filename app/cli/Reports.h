#pragma once

#include "app/cli/Console.h"
#include "core/project/Results.h"

namespace pairmark::cli {

// Tables for people, each with the caveats on its scores.

/// Of the live fit. It also says if the project's frozen scale has been left behind.
void printRubric(Project& project, const Results& results, Console& console);
void printFeature(Project& project, const Feature& feature, Console& console);
void printItems(const Results& results, const std::vector<std::size_t>& items, Console& console);
void printMatch(const Results& results, std::size_t one, std::size_t other, Console& console);

} // namespace pairmark::cli
