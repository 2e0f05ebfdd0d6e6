#pragma once

#include "core/stats/Fit.h"

namespace pairmark::stats {

/// What is known so far, and what matters.
struct Beliefs {
    struct Feature {
        std::vector<Estimate> scores; ///< One per item.
        double weight = 1;
    };

    int itemCount = 0;
    std::vector<Feature> features; ///< With none, the items meet at random.
    std::vector<int> focus;        ///< The items whose errors matter. Empty for all.
};

/// Calls of up to `size` items, which hold `readings` readings of the items that matter.
///
/// They come in passes, each of which reads an item at most once and, if it cannot read them all,
/// the least known. An item's companions are each, of a random few, a stranger, and the one with
/// the greatest expected fall in variance, as a share of each feature's spread. For one feature,
/// with Δ the gap, v its variance and κ = softening(v), an item of variance vᵢ loses about
///
///     vᵢ²·κ·p·(1 − p),   p = σ(Δ·√κ)
///
/// Items that have been shown early are shown late. No call repeats one in `existing` in the same
/// order, so there may be fewer readings than were wanted.
std::vector<Lineup> planLineups(const Beliefs& beliefs, const std::vector<Lineup>& existing,
                                int size, std::int64_t readings, std::uint64_t seed);

} // namespace pairmark::stats
