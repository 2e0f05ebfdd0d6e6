#pragma once

#include "core/stats/fitting/RankingFactors.h"

namespace pairmark::stats {

/// Expectation propagation (Minka, 2001) over one feature's verdicts.
///
/// Each verdict keeps a message to each of its two items. To update them, take the two beliefs
/// without these messages, weigh the gap between them by the verdict's likelihood, and choose the
/// messages that give both items the resulting means and variances. A sweep is linear in the
/// verdicts.
///
/// Rankings follow the RankingModel instead. So do the margins on pairs of a judge that also ranks
/// or calls ties.
class FeatureGraph {
public:
    /// `lapse` is the chance that a verdict has nothing to do with the two items.
    /// `isRanker` says that every judge ranks, even if the evidence does not show it.
    FeatureGraph(const Evidence& evidence, int feature, double lapse, bool isRanker = false);

    /// Updates every message once, and the series' slopes.
    void sweep();
    /// Makes all that the verdicts say of the scores wider by this factor.
    void widen(double factor);
    void forEachReading(const ReadingVisit& visit) const;
    bool hasRankings() const { return !m_rankings.isEmpty(); }

    /// How many items, itself included, a chain of verdicts links it to.
    int groupSize(int item) const { return m_groupSizes[item]; }
    bool isAsked(int item) const { return groupSize(item) > 1; }

    std::vector<Belief> beliefs; ///< One per item, and a spare one that pads the blocks.
    std::vector<Series> series;  ///< One per judge.
    float stride = 1;            ///< The share of the usual step that its messages and habits take.
    double spread = 1;           ///< The SD of the scores' prior.
    Slope sharpness;             ///< By its logarithm. Only a graph with rankings has it.

private:
    struct Block {
        Side first;
        Side second;
        std::array<int, laneCount> readings{}; ///< The number of each pair's first.
        int size = 0;
    };
    /// Verdicts that are all alike, so that the innermost loop has no branch.
    struct Batch {
        int judge = 0;
        Verdict verdict = Verdict::NotAsked;
        std::vector<Block> blocks;
    };

    void addPair(const Evidence& evidence, std::size_t pair, int reading, Verdict verdict);
    template <Verdict Kind>
    void sweepBatch(Batch& batch);

    float m_lapse;
    std::vector<Batch> m_batches;
    RankingFactors m_rankings;
    std::vector<int> m_groupSizes;
};

} // namespace pairmark::stats
