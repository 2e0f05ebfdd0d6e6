#pragma once

#include "core/rubric/scores/Results.h"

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
};

/// Anyone with the very same score as the last one listed is listed too.
Shortlist shortlistOf(const Results& results, int size);

/// How one group of candidates fared.
struct GroupRates {
    QString group; ///< Empty for those whose group is not known.
    int count = 0;
    int listed = 0;
    int aboveMedian = 0;
    /// Each rate over the highest group's. Unknown for a group under 2% of those whose group is
    /// known, which does not set the standard either.
    double listedRatio = stats::unknown;
    double aboveMedianRatio = stats::unknown;
};

struct Impact {
    QString title;
    std::vector<GroupRates> groups; ///< The largest first, and the unknown last.
};

/// By each of these metadata columns and, if there are several, by all of them together.
std::vector<Impact> impactsOf(const Results& results, const Shortlist& shortlist,
                              const std::vector<Metadata>& metadata, const QStringList& columns);

} // namespace pairmark
