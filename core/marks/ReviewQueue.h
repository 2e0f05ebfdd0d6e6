#pragma once

#include "core/marks/Marks.h"
#include "core/rubric/scores/Agreement.h"

namespace pairmark {

/// Something that a person should look at before marks go out.
struct ReviewEntry {
    std::size_t item = 0;
    std::optional<std::size_t> other;
    QString reason;
    bool isRisk = false;
};

/// Flagged items, then the largest disagreements with the user, then items without a sound score,
/// then the marks that are most likely to be wrong. An override settles all that is about one
/// item.
std::vector<ReviewEntry> reviewQueue(const Results& results, const Marks& marks,
                                     const std::vector<CheckedVerdict>& verdicts);

} // namespace pairmark
