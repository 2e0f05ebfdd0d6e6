#pragma once

#include "core/base/Monitor.h"
#include "core/store/Exports.h"

namespace pairmark {

/// Where the members differ from each other and from the judge. Those who have not been decided on
/// go by their aliases.
Report panelReport(Project& project, Monitor& monitor);

} // namespace pairmark
