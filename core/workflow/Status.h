#pragma once

#include "core/project/Comparisons.h"
#include "core/project/Requests.h"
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

    Advice next;

    /// Just the comparisons and their cost.
    QStringList progressLines() const;
    QStringList lines() const;
    QString json() const;
};

Status readStatus(Project& project);

} // namespace pairmark::workflow
