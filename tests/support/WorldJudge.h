#pragma once

#include "core/rubric/Settings.h"
#include "core/rubric/plans/SmartPlan.h"
#include "tests/support/Worlds.h"

namespace pairmark::test {

/// How a whole run did in a simulated world. The figures are means over the real features.
struct WorldRun {
    double calls = 0; ///< Grouping included.
    double readings = 0;
    double rounds = 0;
    double inputTokens = 0;
    double outputTokens = 0;
    double rSquared = 0; ///< With the true scores; 0 for a feature that was never found.
    double reliability = 0;
    double unit = 0;     ///< As from unitOf().
    double coverage = 0; ///< In that unit.
    double logitCoverage = 0;
    double meanCoverage = 0; ///< Of the intervals of the rubric's mean.
    double noiseKept = 0;
};

/// Runs the real plans, grouping and fit in a new project at `path`, with a judge that answers from
/// the world. It is as sharp on a named feature as on one that it cites. Features are not joined.
WorldRun runInWorld(const QString& path, const World& world, int items, const Settings& settings,
                    Pace pace = Pace::Live);

} // namespace pairmark::test
