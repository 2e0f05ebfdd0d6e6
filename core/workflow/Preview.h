#pragma once

#include "core/project/Settings.h"

namespace pairmark {
struct ComparisonPlan;
}

namespace pairmark::workflow {

/// What the comparisons that are missing would send, where to and at what cost.
struct Preview {
    qint64 calls = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> costUsd;
    QString text; ///< The same, for the user.
};

Preview preview(Project& project, const Settings& settings, const ComparisonPlan& plan);
Preview preview(Project& project);

} // namespace pairmark::workflow
