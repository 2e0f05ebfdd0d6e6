#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/report/Report.h"
#include "core/workflow/Access.h"

/// Frozen scales. Once a project has one, its scores are the scale's. The live fit goes on
/// following edits and new comparisons, and counts only when it is frozen in its turn, under a new
/// name.
namespace pairmark::workflow {

/// The first scale needs no name. Returns a sentence that says what happened.
QString freeze(Project& project, const QString& name, Monitor& monitor);

/// What freezing again would change, and under which name. Nothing if it would change nothing.
struct NextVersion {
    QString name;
    Report report;
};
std::optional<NextVersion> previewNextVersion(Project& project, Monitor& monitor,
                                              const QString& name = {});

/// A name for it that is still free, such as "v2".
QString nextScaleName(const QStringList& taken);

/// Throws unless that project has a scale.
void requireScaleIn(const QString& otherPath);

/// Copies the scale of another project, and its judge's settings unless there are some here. It
/// comes into use once scoreLateItems() has put the items on it, and is dropped if that fails.
QString borrowScale(Project& project, const QString& otherPath);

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

/// The same, or the scale with this name. Before any comparison, just the items.
Results publishedOrUnscored(Project& project, Monitor& monitor, const QString& scale = {});

/// Tells the scale in use how the live fit has moved on from it.
void noteChange(Results& frozen, const std::optional<Results>& live);

} // namespace pairmark::workflow
