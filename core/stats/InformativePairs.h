#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

namespace pairmark::stats {

/// What is known so far, and what matters.
struct Beliefs {
    struct Feature {
        std::vector<Estimate> scores; ///< One per item.
        double weight = 1;
    };

    std::vector<Feature> features;
    std::vector<int> focus; ///< The items whose errors matter. Empty for all.
};

/// Pairs on which to ask about all the features by name, chosen to shrink the variances most.
///
/// The least known item goes next. Its partner is, of a random few, the one with the greatest
/// expected fall in both items' variances, each as a share of its feature's spread. For one
/// feature, with Δ the gap, v its variance and κ = softening(v), an item of variance vᵢ loses
///
///     vᵢ²·κ·p·(1 − p),   p = σ(Δ·√κ)
///
/// No pair repeats one in `existing` in the same order, so there may be fewer than `count`.
std::vector<Pair> planInformativePairs(const Beliefs& beliefs, const std::vector<Pair>& existing,
                                       int count, std::uint64_t seed);

/// Pairs that pay no heed to the scores, under the same rule.
std::vector<Pair> planRandomPairs(int itemCount, const std::vector<Pair>& existing, int count,
                                  std::uint64_t seed);

} // namespace pairmark::stats
