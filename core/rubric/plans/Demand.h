#pragma once

#include "core/items/Preview.h"
#include "core/items/Workload.h"
#include "core/judge/Access.h"
#include "core/rubric/plans/History.h"

namespace pairmark {

struct ComparisonPlan;

struct Results;

/// What to expect of a named question's answer, until the judge has given a few.
constexpr double rankingTokens(std::size_t features, double size)
{
    return double(features) * (6 + 2 * size);
}

/// The comparisons that a step has to make.
struct Demand {
    Amount open;
    Amount named;
    int features = 0; ///< In each named one.
    /// If the step may stop early, the readings that a capable judge needs.
    std::optional<qint64> leastReadings;
    bool isOptional = false; ///< Whether it is all for decisions in doubt.
};

Demand demandOf(const History& history, const ComparisonPlan& plan);

/// Of run(), under whichever plan the settings choose.
Demand demandOfRun(Project& project, const History& history, const Settings& settings,
                   const std::optional<Results>& results);

Preview previewComparisons(Project& project, const JudgeSettings& judge, Delivery delivery,
                           std::vector<Workload> works, std::optional<qint64> leastReadings = {},
                           const Workload& other = {});
/// `other` is what the same run asks beside the comparisons.
Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand, const Workload& other = {});

Preview previewGrouping(Project& project, const Settings& settings, Delivery delivery);

} // namespace pairmark
