#pragma once

#include "core/stats/Fit.h"

namespace pairmark::stats {

/// What one reading in a call of this size counts as, in comparisons of two.
constexpr int worthOfReading(int size)
{
    return size / 2;
}
/// An item with less has no firm score.
inline constexpr int firmWorth = 4;

/// Reasons to doubt one item's scores.
struct Doubts {
    bool isCutOff = false;        ///< No chain of comparisons links it to the largest group.
    bool isThin = false;          ///< Its readings' worth is not firm, or under half the typical.
    bool isContradictory = false; ///< Its verdicts fit any score far worse than chance explains.

    bool operator==(const Doubts&) const = default;
};

/// One for each item. An item that was never compared has no score to doubt.
std::vector<Doubts> diagnose(const Evidence& evidence, const Fit& fit);

} // namespace pairmark::stats
