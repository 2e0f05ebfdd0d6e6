#pragma once

#include "core/project/Settings.h"
#include "core/workflow/Access.h"

#include <chrono>
#include <optional>

namespace pairmark {
struct ComparisonPlan;
struct History;
struct Results;
struct Scale;
} // namespace pairmark

namespace pairmark::workflow {

/// What a step would send, where to and at what cost.
struct Preview {
    qint64 calls = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> costUsd;
    std::chrono::seconds duration{};
    QString text; ///< The same, for the user.
};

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

Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand);
Preview previewGrouping(Project& project, const Settings& settings, Delivery delivery);
Preview previewLateScoring(Project& project, const Settings& settings, Delivery delivery,
                           const Scale& scale);

} // namespace pairmark::workflow
