#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/workflow/Access.h"

/// Frozen scales. Once a project has one, its scores are the scale's. The live fit goes on
/// following edits and new comparisons, and counts only when it is frozen in its turn, under a new
/// name.
namespace pairmark::workflow {

/// The first scale needs no name. Returns a sentence that says what happened.
QString freeze(Project& project, const QString& name, Monitor& monitor);

/// Takes over the scale of another project, and its judge's settings unless there are some here.
/// The project is created if it is missing.
QString borrowScale(const QString& projectPath, const QString& otherPath);

/// Throws unless the project has a scale, and still the judge that made it.
void requireScorable(Project& project);

/// Scores the items that have no scores on the scale yet, after checking that the judge has not
/// drifted. Returns them, as indices into publishedResults().
std::vector<std::size_t> scoreLateItems(Project& project, const Access& access, bool ignoreDrift,
                                        Monitor& monitor);

/// The scale with this name, or with none the one in use. Nothing if the project has no scale.
std::optional<Results> frozenResults(Project& project, const QString& name = {});

/// The scores to hand out: the frozen ones if there are any, otherwise the live fit.
Results publishedResults(Project& project, Monitor& monitor);

/// Says that the live results differ from the frozen ones. Empty if they do not.
QString divergenceText(const Results& frozen, const Results& live);

} // namespace pairmark::workflow
