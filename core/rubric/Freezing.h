#pragma once

#include "core/base/Monitor.h"
#include "core/project/Scales.h"
#include "core/project/Settings.h"

namespace pairmark {

/// Stores the results as a new scale, which becomes the one in use. Late items will be scored by
/// the model and task behind the results or, if the verdicts were all imported, by these.
Scale freezeResults(Project& project, const Results& results, const QString& name,
                    const std::optional<Judge>& fallbackJudge, const QString& fallbackTask);

/// Copies another project's scale, without its items: only its anchors' blinded texts come along.
/// The copy waits until the items are scored on it, unless it is the scale in use already.
Scale copyScale(const Scale& original, Project& from, Project& to);

/// What has changed since the scale in use was frozen. Scoring late items on it changes nothing.
Results::Change changeSinceFreezing(Project& project, const Results& live,
                                    const FitSettings& settings, Monitor& monitor);

} // namespace pairmark
