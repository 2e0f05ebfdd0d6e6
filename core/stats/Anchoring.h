#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

#include <optional>

namespace pairmark::stats {

/// A fit that has been frozen, so that newcomers can be measured against its items.
struct Ruler {
    struct Feature {
        std::vector<Estimate> anchors; ///< One score per anchor.
        double positionBias = 0;
        double scaleVariance = 0; ///< As in FeatureFit.
        Estimate clarityBias;     ///< If it is unknown, margins are ignored.
    };

    std::vector<Feature> features;
    Matrix covariance; ///< Of the features' true scores: a newcomer's prior.

    int anchorCount() const { return features.empty() ? 0 : int(features.front().anchors.size()); }
};

/// One comparison of a newcomer with an anchor.
struct Trial {
    int anchor = 0;
    bool isNewcomerFirst = false;
    std::vector<Verdict> verdicts; ///< One per feature, each a winner; empty until answered.
};

struct Placement {
    std::vector<Estimate> scores; ///< One per feature; unknown without a verdict on it.
    Matrix errorCorrelations;
};

/// Estimates the newcomer's scores and nothing else. Their errors include the anchors' own, and the
/// prior keeps them finite for a newcomer that beats every anchor.
Placement place(const Ruler& ruler, const std::vector<Trial>& trials);

/// The next comparisons, at most `count`: those expected to shrink the newcomer's variances most.
/// Positions alternate, and an anchor returns, in the other position, only when all have been used.
std::vector<Trial> chooseTrials(const Ruler& ruler, const std::vector<Trial>& earlier, int count);

} // namespace pairmark::stats
