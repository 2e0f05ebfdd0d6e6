#pragma once

#include "core/results/marks/Marks.h"

namespace pairmark {

/// One of the user's verdicts, against scores that their verdicts had no part in.
struct CheckedVerdict {
    std::size_t winner = 0;
    std::size_t loser = 0;
    double support = 0; ///< By those scores, the chance that the winner is the stronger.
};

/// How often the model agrees with the user. Empty if they have judged nothing.
QString agreementText(const std::vector<CheckedVerdict>& verdicts);

/// Something that a person should look at before marks go out.
struct ReviewEntry {
    std::size_t item = 0;
    std::optional<std::size_t> other;
    QString reason;
};

/// Flagged items, then the largest disagreements with the user, then items without a sound score,
/// then borderline marks from the least certain down. An override settles all that is about one
/// item.
std::vector<ReviewEntry> reviewQueue(const Results& results, const Marks& marks,
                                     const std::vector<CheckedVerdict>& verdicts);

} // namespace pairmark
