#pragma once

#include "core/items/Workload.h"
#include "core/judge/Pipeline.h"
#include "core/marks/levels/Criteria.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

class Roll;

/// The one call about an item alone. Where the rubric has levels, it asks for a next step from
/// each, and so depends on no score and no mark. Otherwise it asks about the item's strongest and
/// weakest features.
class Inspector {
public:
    /// Without levels, only items that have scores in `results` are inspected.
    Inspector(Project& project, const Results& results, QString task);

    bool hasLevels() const { return !m_criteria.empty(); }
    qsizetype pendingCount() const { return std::ssize(m_pending); }
    Workload workload() const;

    /// A quotation that is not in the item's text is left out, and so are words that name another
    /// writer. If any answer is missing, this throws after it has stored the others. Returns how
    /// many were inspected.
    qsizetype inspect(const Pipeline& pipeline) const;

private:
    Criteria criteriaFor(std::size_t item) const;
    void store(std::size_t index, RequestId request, const Roll& roll) const;

    Project& m_project;
    const Results& m_results;
    QString m_task;
    QString m_reader;
    Criteria m_criteria;
    QByteArray m_signature;
    std::vector<std::size_t> m_pending;
};

/// Where the rubric has levels, a run ends with the inspections, so that the teacher starts with
/// their findings.
Workload inspectionsOfRun(Project& project, const QString& task);

} // namespace pairmark
