#pragma once

#include "core/stats/Regression.h"

namespace pairmark::stats {

/// What one judge's overall verdicts are made of, after the paper's audit:
///
///     P(first wins) = σ(Σₖ wₖ·Δₖ + β)
struct Attribution {
    int verdicts = 0;
    std::vector<Estimate> weights; ///< One per feature. Empty if there is too little to go on.
    std::vector<Estimate> shares;
    Estimate firstPicks;
    Estimate accuracy; ///< Of the features, on held-out verdicts.
    Estimate lengthAccuracy;
    Estimate longerPicks;
};

/// One for each judge. The evidence's first column is the overall verdict, and the rest are the
/// features. `lengths` has 0 for an item without a text.
///
/// A judge that prefers a text tends to prefer it on everything in that call. So each verdict is
/// set against feature scores from other calls only, and no overall verdict has a part in any of
/// them.
std::vector<Attribution> attribute(const Evidence& evidence, const std::vector<int>& lengths,
                                   const StopCheck& shouldStop = {});

/// How often two judges name the same winner on pairs that both have seen, in either order.
struct Accord {
    int pairs = 0;
    Estimate agreement;
};

Accord accordOf(const Evidence& evidence, int feature, int oneJudge, int otherJudge);

} // namespace pairmark::stats
