#pragma once

#include "core/stats/ChoiceModel.h"
#include "core/stats/Lanes.h"
#include "core/stats/RankingModel.h"

#include <array>
#include <functional>

/// What the factors of expectation propagation have in common.
namespace pairmark::stats {

/// A Gaussian factor on one score, exp(shift·s − precision·s²/2). Factors multiply by adding.
struct Message {
    float precision = 0;
    float shift = 0;

    static Message of(double mean, double variance)
    {
        return {float(1 / variance), float(mean / variance)};
    }

    /// The slope of its logarithm at this score.
    float pullAt(float score) const { return shift - precision * score; }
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

struct Gaussians {
    Lanes mean;
    Lanes variance;
};

/// Takes one reading's number among all of the evidence's, its item, and its message.
using ReadingVisit = std::function<void(int reading, int item, Message)>;

/// One item in each of several calls, and the messages to them.
struct Side {
    Lanes precision = Lanes::Zero();
    Lanes shift = Lanes::Zero();
    std::array<int, laneCount> items{};

    /// The items' beliefs without these messages.
    Gaussians rest(const std::vector<Belief>& beliefs) const
    {
        Lanes prior;
        Lanes allPrecision;
        Lanes allShift;
        for (int lane = 0; lane < laneCount; ++lane) {
            const Belief& belief = beliefs[items[lane]];
            prior[lane] = belief.prior.precision;
            allPrecision[lane] = belief.prior.precision + belief.own.precision;
            allShift[lane] = belief.prior.shift + belief.own.shift;
        }
        const Lanes variance = (allPrecision - precision).max(prior / 2).inverse();
        return {(allShift - shift) * variance, variance};
    }

    /// `pull` and `squeeze` are the first derivative and minus the second of the verdict's
    /// log-probability by the item's mean. Only `share` of the update is applied.
    void send(std::vector<Belief>& beliefs, const Gaussians& rest, const Lanes& pull,
              const Lanes& squeeze, const Lanes& share)
    {
        const Lanes gain = (1 - rest.variance * squeeze).max(0.01F).inverse();
        const Lanes precisionChange = share * (squeeze * gain - precision);
        const Lanes shiftChange = share * ((pull + rest.mean * squeeze) * gain - shift);
        precision += precisionChange;
        shift += shiftChange;
        for (int lane = 0; lane < laneCount; ++lane) {
            Message& own = beliefs[items[lane]].own;
            own = {own.precision + precisionChange[lane], own.shift + shiftChange[lane]};
        }
    }

    void widen(float factor)
    {
        precision /= factor * factor;
        shift /= factor;
    }
};

/// 1 in the first `count` lanes, and 0 in the rest.
inline Lanes firstLanes(int count)
{
    return (float(count) - Lanes::LinSpaced(0, laneCount - 1)).min(1.0F).max(0.0F);
}

/// The log-likelihood's derivatives by one parameter, with the scores integrated out.
struct Slope {
    double gradient = 0;
    double curvature = 0;   ///< A bound that makes a Newton step safe.
    double information = 0; ///< The sum of the squared gradients, whose inverse is the variance.

    void add(const Lanes& gradients, const Lanes& curvatures)
    {
        gradient += gradients.sum();
        curvature += curvatures.sum();
        information += gradients.square().sum();
    }
};

/// One judge's verdicts on one feature.
struct Series {
    ChoiceModel model;
    double idleShare = 0; ///< Of the margins, those that have nothing to do with the gap.
    std::array<int, verdictKinds> counts{}; ///< By Verdict, of those that follow the choice model.
    Slope citation;
    Slope clarity;
    Slope idleness;
    Slope position;

    RankingModel ranking;
    /// Between neighbours in its rankings.
    struct {
        int ties = 0;
        int slight = 0;
        int clear = 0;
        int all = 0;
    } gaps;
    Slope tieGap; ///< This and the next are by the threshold's logarithm.
    Slope clearGap;
    Slope idleGaps;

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

} // namespace pairmark::stats
