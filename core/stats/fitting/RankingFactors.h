#pragma once

#include "core/stats/fitting/Beliefs.h"

#include <map>

namespace pairmark::stats {

/// One feature's rankings, as factors of expectation propagation.
///
/// Under the RankingModel a ranking is a chain: each gap bounds the difference between what the
/// judge saw in two neighbours. As in TrueSkill (Herbrich, Minka and Graepel, 2006), each bound is
/// stood in for by a Gaussian, and one pass down the chain and back gives every item its message.
class RankingFactors {
public:
    /// `reading` is the number of the call's first.
    void add(const Evidence& evidence, Call call, int reading, Order order, Series& series);
    bool isEmpty() const { return m_batches.empty(); }

    /// As in FeatureGraph.
    struct Conditions {
        float lapse = 0;
        float spread = 1;
        float stride = 1;
    };

    /// Updates every message once, and adds to the series' slopes and to `sharpness`, which is by
    /// the logarithm of the scores' SD.
    void sweep(std::vector<Belief>& beliefs, std::vector<Series>& series,
               const Conditions& conditions, Slope& sharpness);

    void widen(float factor);
    void forEachReading(const ReadingVisit& visit) const;

    /// One rank in each of several rankings, and the gap below it.
    struct Rung {
        Side side;
        Lanes precision = Lanes::Zero(); ///< This and the next stand in for the gap's bound.
        Lanes shift = Lanes::Zero();
        std::array<std::uint8_t, laneCount> places{};
        std::array<Gap, laneCount> gaps{};
    };

private:
    /// One judge's rankings of one size. They come in blocks, with a rung for each rank.
    struct Batch {
        std::vector<Rung> rungs;
        std::vector<int> readings; ///< The first of each ranking.
    };

    std::map<std::pair<int, int>, Batch> m_batches; ///< By judge and size.
};

} // namespace pairmark::stats
