#pragma once

#include "core/project/Settings.h"
#include "core/workflow/Access.h"

#include <chrono>

namespace pairmark {
struct ComparisonPlan;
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

Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const ComparisonPlan& plan);
Preview previewLateScoring(Project& project, const Settings& settings, Delivery delivery,
                           const Scale& scale);

} // namespace pairmark::workflow
