#pragma once

#include "core/rubric/scores/Results.h"

#include <functional>

namespace pairmark {

struct Shortlist {
    struct Candidate {
        std::size_t item = 0;
        double chance = 0; ///< Of truly being among the best `size`.
        bool isListed = false;

        /// Whether it is not clear on which side of the cut they belong.
        bool isClose() const { return chance > 0.05 && chance < 0.95; }
        QString standing() const;
    };

    int size = 0;
    std::vector<Candidate> candidates; ///< From the highest score down.
    /// Those who are not left out, and have no score that can be set beside the others'.
    std::vector<std::size_t> unranked;
    std::vector<std::size_t> passedOver; ///< Those who have one, but were not to be considered.

    std::vector<std::size_t> closeCalls() const;
};

/// Anyone with the very same score as the last one listed is listed too. With `isConsidered`, the
/// list is drawn from those who pass it, however few.
Shortlist shortlistOf(const Results& results, int size,
                      const std::function<bool(ItemId)>& isConsidered = {});

} // namespace pairmark
