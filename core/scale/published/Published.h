#pragma once

#include "core/base/Monitor.h"
#include "core/scale/Scales.h"

#include <functional>

namespace pairmark {

/// The one place that decides between frozen and live scores. Once a project has a scale, its
/// scores are the scale's. The live fit goes on following edits and new comparisons, and counts
/// only when it is frozen in its turn, under a new name.

struct ScoreSource {
    QString scale;        ///< An earlier version; by default the one in use.
    bool isLive = false;  ///< The live fit, even if there is a scale.
    bool needsFit = true; ///< If not, live results are just the items.
};

/// Before any comparison, just the items.
Results publishedOrUnscored(Project& project, Monitor& monitor, const ScoreSource& source = {});
/// For a caller that has the live fit already.
Results publishedOrUnscored(Project& project, const std::optional<Results>& live);
/// Having no scores is an error.
Results publishedResults(Project& project, Monitor& monitor);

/// Nothing if the results are live.
std::optional<Scale> scaleOf(Project& project, const Results& results);
/// The task to print above these scores.
QString taskOf(Project& project, const Results& results);

} // namespace pairmark
