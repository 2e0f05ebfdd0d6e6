#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/workflow/Access.h"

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

/// Throws, naming the cause, if any planned comparison has no answer.
void requireComplete(Project& project);

/// Reads the answers that a stopped run left behind, so that they count.
void catchUp(Project& project, Monitor& monitor);

/// The stored fit if it still holds, otherwise a new one. Nothing before the first answer.
std::optional<Results> currentResults(Project& project, Monitor& monitor);
/// The same, but having nothing to score is an error.
Results requireResults(Project& project, Monitor& monitor);

/// After a change, so that the readers who come next need not each make the fit.
void fitAgain(Project& project);

} // namespace pairmark::workflow
