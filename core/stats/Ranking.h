#pragma once

#include "core/stats/Fit.h"

namespace pairmark::stats {

/// Where an item stands, with 1 the best. All zero for an item without a score.
struct RankRange {
    int best = 0; ///< With `worst`, the 95% interval of its true rank.
    int worst = 0;
    int ties = 0; ///< How many other items are within its error bars.
};

/// Ranks each item among those that `isInField` marks. One that is not marked is ranked as if it
/// alone were added, so it changes nobody else's rank.
std::vector<RankRange> rankRanges(const std::vector<Estimate>& scores,
                                  const std::vector<bool>& isInField);

/// The probability that the first one's true score is the higher.
double probabilityOfBeating(const Estimate& one, const Estimate& other);

/// Whether their 95% intervals overlap.
bool areTied(const Estimate& one, const Estimate& other);

/// The weighted mean of one item's known scores. `sharedScaleVariance` is as in Fit.
Estimate averageOf(const std::vector<Estimate>& scores, const std::vector<double>& weights,
                   const Matrix& errorCorrelations, double sharedScaleVariance);

/// The probability that a true value is above the limit.
double probabilityAbove(const Estimate& estimate, double limit);

/// Each item's probability of truly being among the best `count`, by simulation. They add up to
/// `count`. All the scores must be known.
std::vector<double> chancesOfTop(const std::vector<Estimate>& scores, int count);

} // namespace pairmark::stats
