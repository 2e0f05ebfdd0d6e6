#pragma once

#include "core/rubric/features/Features.h"

#include <map>

namespace pairmark {

/// The levels that these headings of a rubric's columns name, by column and without descriptors.
/// Each says its worth, as "Meets (3)" does, or else its words must show which end is the top.
std::map<int, Level> levelsNamedBy(const std::map<int, QString>& headings);

} // namespace pairmark
