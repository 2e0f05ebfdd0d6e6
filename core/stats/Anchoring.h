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
        Estimate clarityBias;     ///< If this and the next are unknown, margins are ignored.
        std::optional<RankingModel> ranking;
        double luck = 0; ///< As in FeatureFit.
    };

    std::vector<Feature> features;
    Matrix covariance; ///< Of the features' true scores: a newcomer's prior.

    int anchorCount() const { return features.empty() ? 0 : int(features.front().anchors.size()); }
};

/// One comparison of a newcomer with anchors.
struct Trial {
    static constexpr int newcomer = -2;

    /// Anchors, the newcomer, and `absent` for any other. Nothing that is known of those is used,
    /// so no newcomer's score depends on another's.
    Lineup shown;
    std::vector<Verdict> verdicts; ///< [feature][pair]; empty until answered.
};

struct Placement {
    std::vector<Estimate> scores; ///< One per feature; unknown without a verdict on it.
    Matrix errorCorrelations;
};

/// Estimates the newcomer's scores and nothing else. Their errors include the anchors' own, and the
/// prior keeps them finite for a newcomer that beats every anchor.
Placement place(const Ruler& ruler, const std::vector<Trial>& trials);

/// The mean of the newcomer's scores so far, each in SDs.
double standingOf(const Ruler& ruler, const std::vector<Trial>& trials);

/// Whether the newcomer is known as well as a typical anchor, or its last two trials added little.
bool isPlaced(const Ruler& ruler, const std::vector<Trial>& trials);

/// What one newcomer has been through.
using Trials = std::vector<Trial>;

/// The next call for these newcomers: the anchors expected to shrink their variances most, and ~n
/// for the nth of them. Their places rotate. An anchor returns only when all have been used, and
/// then in another place. Empty if none is left.
Lineup chooseTrial(const Ruler& ruler, const std::vector<Trials>& newcomers, int anchorCount);
/// Such a call, as the trial of one of them.
Lineup seenBy(int newcomer, Lineup call);

} // namespace pairmark::stats
