#pragma once

#include "core/project/Settings.h"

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
    QString text; ///< The same, for the user.
};

Preview previewComparing(Project& project, const Settings& settings, const ComparisonPlan& plan);
Preview previewLateScoring(Project& project, const Settings& settings, const Scale& scale);

} // namespace pairmark::workflow
