#pragma once

#include "core/judge/requests/Requests.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/scores/Results.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/workflow/Advice.h"

#include <QStringList>

namespace pairmark::workflow {

/// Where a project stands.
struct Status {
    qint64 items = 0;
    ComparisonCounts comparisons;
    qint64 citations = 0;
    qint64 ungroupedCitations = 0;
    qint64 features = 0;
    Spending spending;
    qint64 inBatches = 0; ///< Requests that a provider has yet to answer.
    QStringList scales;   ///< Oldest first; the last is in use.

    qint64 lateItems = 0; ///< Still to be scored on a scale.
    Demand demand;        ///< What a run would still ask.
    Advice next;

    /// Just the comparisons and their cost.
    QStringList progressLines() const;
    QStringList lines() const;
    QString json() const;
};

/// `results` is the live fit, if there is one.
Status readStatus(Project& project, const std::optional<Results>& results);

} // namespace pairmark::workflow
