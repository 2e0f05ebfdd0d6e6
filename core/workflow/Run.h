#pragma once

#include "core/base/Monitor.h"
#include "core/items/Workload.h"
#include "core/judge/Access.h"
#include "core/rubric/scores/Results.h"

#include <QStringList>

/// The steps from items to scores. Each follows the project's settings and blocks until it is done,
/// so the window calls them on a worker thread. Each can be stopped, and run again for what is
/// missing.
namespace pairmark::workflow {

void compare(Project& project, const Access& access, Monitor& monitor);
void group(Project& project, const Access& access, Monitor& monitor);
Results fit(Project& project, Monitor& monitor);

/// All three, in rounds if the plan is the smart one. Comparisons that fail do not hold up the
/// rest: see requireComplete().
Results run(Project& project, const Access& access, Monitor& monitor);

/// The inspections that a run ends with: of applications if the project has a job's description,
/// and otherwise of essays if its rubric has levels.
Workload inspectionsDue(Project& project, const QString& task);
/// Does nothing unless some are due.
void inspectApplications(Project& project, const Access& access, Monitor& monitor);

} // namespace pairmark::workflow
