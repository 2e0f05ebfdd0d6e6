#pragma once

#include "core/base/Monitor.h"
#include "core/report/Report.h"
#include "core/store/Project.h"

namespace pairmark {

/// For the candidate: how they were assessed, what came of it, and the decision. It names nobody
/// else, and gives no rank.
Report explanationFor(Project& project, const QString& item, Monitor& monitor);

} // namespace pairmark
