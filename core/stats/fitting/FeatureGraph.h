#pragma once

#include "core/stats/ChoiceModel.h"
#include "core/stats/Lanes.h"

#include <array>

namespace pairmark::stats {

/// A Gaussian factor on one score, exp(shift·s − precision·s²/2). Factors multiply by adding.
struct Message {
    float precision = 0;
    float shift = 0;

    static Message of(double mean, double variance)
    {
        return {float(1 / variance), float(mean / variance)};
    }
};

/// What is known about one item's score on one feature.
struct Belief {
    Message prior; ///< From everything but this feature's verdicts.
    Message own;   ///< From this feature's verdicts.

    /// A citation can widen a belief, by saying that a gap is large; the floor keeps it proper.
    float variance() const
    {
        return 1 / std::max(prior.precision + own.precision, prior.precision / 2);
    }
    float mean() const { return (prior.shift + own.shift) * variance(); }
};

/// The log-likelihood's derivatives by one parameter, with the scores integrated out.
struct Slope {
    double gradient = 0;
    double curvature = 0;   ///< A bound that makes a Newton step safe.
    double information = 0; ///< The sum of the squared gradients, whose inverse is the variance.
};

/// One judge's verdicts on the feature.
struct Series {
    ChoiceModel model;
    double idleShare = 0; ///< Of the margins, those that have nothing to do with the gap.
    std::array<int, verdictKinds> counts{}; ///< By Verdict.
    Slope citation;
    Slope clarity;
    Slope idleness;
    Slope position;

    template <typename Test>
    int countIf(Test test) const
    {
        int total = 0;
        for (int kind = 0; kind < verdictKinds; ++kind) {
            total += test(Verdict(kind)) ? counts.at(kind) : 0;
        }
        return total;
    }
    int wins() const { return countIf(direction); }
    /// Of the verdicts of one kind, the share that remark on the gap. It is never 0 or 1.
    double remarkRate(bool (*isOfKind)(Verdict)) const
    {
        return (countIf([&](Verdict each) { return isOfKind(each) && isRemarked(each); }) + 0.5)
               / (countIf(isOfKind) + 1);
    }
};

/// Expectation propagation (Minka, 2001) over one feature's verdicts.
///
/// Each verdict keeps a message to each of its two items. To update them, take the two beliefs
/// without these messages, weigh the gap between them by the verdict's likelihood, and choose the
/// messages that give both items the resulting means and variances. A sweep is linear in the
/// verdicts.
class FeatureGraph {
public:
    /// `lapse` is the chance that a verdict has nothing to do with the two items.
    FeatureGraph(const Evidence& evidence, int feature, double lapse);

    /// Updates every message once, and the series' slopes.
    void sweep();

    /// How many items, itself included, a chain of verdicts links it to.
    int groupSize(int item) const { return m_groupSizes[item]; }
    bool isAsked(int item) const { return groupSize(item) > 1; }

    std::vector<Belief> beliefs; ///< One per item, and a spare one that pads the blocks.
    std::vector<Series> series;  ///< One per judge.

private:
    /// One side of a block's pairs, and the messages to it.
    struct Side {
        Lanes precision = Lanes::Zero();
        Lanes shift = Lanes::Zero();
        std::array<int, laneCount> items{};
    };
    struct Block {
        Side first;
        Side second;
        int size = 0;
    };
    /// Verdicts that are all alike, so that the innermost loop has no branch.
    struct Batch {
        int judge = 0;
        Verdict verdict = Verdict::NotAsked;
        std::vector<Block> blocks;
    };

    template <Verdict Kind>
    void sweepBatch(Batch& batch);

    float m_lapse;
    std::vector<Batch> m_batches;
    std::vector<int> m_groupSizes;
};

} // namespace pairmark::stats
