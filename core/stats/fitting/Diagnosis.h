#pragma once

#include "core/stats/Fit.h"

namespace pairmark::stats {

/// Reasons to doubt one item's scores.
struct Doubts {
    bool isCutOff = false; ///< No chain of comparisons links it to the largest group.
    bool isThin = false;   ///< It has under 4 comparisons, or under half as many as is typical.
    bool isContradictory = false; ///< Its verdicts fit any score far worse than chance explains.

    bool operator==(const Doubts&) const = default;
};

/// One for each item. An item that was never compared has no score to doubt.
std::vector<Doubts> diagnose(const Evidence& evidence, const Fit& fit);

} // namespace pairmark::stats
