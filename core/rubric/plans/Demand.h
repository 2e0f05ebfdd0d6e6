#pragma once

#include "core/items/Preview.h"
#include "core/judge/Access.h"
#include "core/rubric/Settings.h"

namespace pairmark {

struct ComparisonPlan;
struct History;
struct Results;
struct Workload;

/// What to expect of each field of a named question's answer, until the judge has given a few.
inline constexpr double namedVerdictTokens = 9;

/// The comparisons that a step has to make.
struct Demand {
    qint64 open = 0;
    qint64 named = 0;
    int features = 0; ///< In each named one.
    bool mayStopEarly = false;
};

Demand demandOf(const History& history, const ComparisonPlan& plan);

/// Of run(), under whichever plan the settings choose.
Demand demandOfRun(Project& project, const History& history, const Settings& settings,
                   const std::optional<Results>& results);

Preview previewComparisons(Project& project, const JudgeSettings& judge, Delivery delivery,
                           const std::vector<Workload>& works, bool mayStopEarly = false);
Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand);

Preview previewGrouping(Project& project, const Settings& settings, Delivery delivery);

} // namespace pairmark
