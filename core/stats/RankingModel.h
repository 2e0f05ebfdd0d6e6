#pragma once

#include "core/stats/Order.h"
#include "core/stats/Random.h"

#include <algorithm>
#include <numeric>

namespace pairmark::stats {

/// Of the error in one reading. The difference of two is then close to the logistic error of a
/// pair, so that rankings and pairs measure in the same logits.
inline constexpr double readingVariance = 1.45;

/// How a judge ranks a few items on one feature, after Thurstone (1927). It sees each item as
///
///     u = score + β·headStart + error
///
/// and puts them in the order of u. Neighbours are tied if their u differ by less than one
/// threshold, and have a clear gap if by more than another. An item has one error for the whole
/// call, which is why a ranking of six says much less than fifteen pairs would.
struct RankingModel {
    /// Beyond any gap.
    static constexpr double never = 1000;

    double tieGap = 0;
    double clearGap = never;
    double idleShare = 0; ///< Of the margins, those that have nothing to do with the gap.

    bool operator==(const RankingModel&) const = default;

    /// `seen` is each item's u, in the order shown.
    Order orderFor(std::span<const double> seen) const
    {
        Order order{.size = int(seen.size())};
        const std::span places = std::span(order.places).first(seen.size());
        std::ranges::iota(places, 0);
        std::ranges::sort(places, std::greater(), [&](int place) { return seen[place]; });
        for (int rank = 1; rank < order.size; ++rank) {
            const double gap = seen[places[rank - 1]] - seen[places[rank]];
            const Gap narrow = Gap(gap > tieGap ? 1 : 0);
            order.gaps[rank - 1] = gap > clearGap ? Gap::Clear : narrow;
        }
        return order;
    }
};

/// The errors of one call. Each item has luck of its own in it, which all its features share.
class CallLuck {
public:
    CallLuck(int size, double share, Random& random)
        : m_shared(size)
        , m_share(share)
        , m_random(random)
    {
        std::ranges::generate(m_shared, [&] { return share > 0 ? random.normal() : 0; });
    }

    /// Of one item on a further feature.
    double readingError(int place) { return std::sqrt(readingVariance) * mixed(m_shared[place]); }

    /// The same for the gap of a pair. It is logistic, as the choice model has it.
    double pairError()
    {
        const double z = mixed((m_shared[0] - m_shared[1]) / std::numbers::sqrt2);
        return std::log(std::erfc(-z / std::numbers::sqrt2) / std::erfc(z / std::numbers::sqrt2));
    }

private:
    double mixed(double shared)
    {
        return std::sqrt(m_share) * shared + std::sqrt(1 - m_share) * m_random.normal();
    }

    std::vector<double> m_shared;
    double m_share;
    Random& m_random;
};

} // namespace pairmark::stats
