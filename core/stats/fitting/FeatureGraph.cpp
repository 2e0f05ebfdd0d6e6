#include "core/stats/fitting/FeatureGraph.h"

#include "core/stats/Groups.h"

#include <algorithm>

namespace pairmark::stats {
namespace {

/// The share of each update that is applied. The likelihood is not log-concave, and full steps can
/// oscillate.
constexpr float damping = 0.9F;
// Within these, no odds overflow a float.
constexpr float maxGap = 30;
constexpr float maxGapSd = 10;

/// Evenly spaced nodes for a standard normal. They cope with the kink at Δ = 0 as well as
/// Gauss–Hermite nodes do, and the odds at each are the last one's times a constant.
struct Grid {
    static constexpr int size = 16;
    std::array<float, size> nodes{};
    std::array<float, size> weights{};

    Grid()
    {
        using Values = Eigen::Array<double, size, 1>;
        const Values z = Values::LinSpaced(-3.9, 3.9);
        const Values weight = (-z.square() / 2).exp() / (-z.square() / 2).exp().sum();
        // With a variance of exactly 1, a flat likelihood sends no message.
        const double sd = std::sqrt((weight * z.square()).sum());
        for (int node = 0; node < size; ++node) {
            nodes[node] = float(z[node] / sd);
            weights[node] = float(weight[node]);
        }
    }
};

const Grid grid;

struct Gaussians {
    Lanes mean;
    Lanes variance;
};

/// Sums over the grid, each term weighted by the likelihood.
struct Moments {
    Lanes mass = Lanes::Zero();
    Lanes z = Lanes::Zero();
    Lanes zSquared = Lanes::Zero();
    Lanes citationSlope = Lanes::Zero();
    Lanes positionSlope = Lanes::Zero();
    Lanes idlenessSlope = Lanes::Zero();
};

/// A judge's habits, as one kind of verdict needs them.
struct Habits {
    float citeFactor; ///< exp(γ), or exp(κ) for a margin.
    float firstFactor;
    float idleShare;
    float idleRate; ///< How often an idle margin is this one.
};

template <Verdict Kind>
Moments integrate(const Lanes& mean, const Lanes& sd, const Habits& habits)
{
    const auto [citeFactor, firstFactor, idleShare, idleRate] = habits;
    const Lanes step = (sd * (grid.nodes[1] - grid.nodes[0])).exp();
    const Lanes backStep = step.inverse();
    Lanes odds = (mean + sd * grid.nodes[0]).exp();
    Lanes inverseOdds = odds.inverse();
    Moments sums;
    for (int node = 0; node < Grid::size; ++node) {
        const auto at =
            likelihoodOf<Lanes>(Kind, odds.max(inverseOdds) * citeFactor, odds * firstFactor);
        Lanes weight = at.probability * grid.weights[node];
        if constexpr (hasMargin(Kind)) {
            const Lanes idle =
                likelihoodOf<Lanes>(withoutMargin(Kind), odds, odds * firstFactor).probability
                * (idleRate * grid.weights[node]);
            sums.idlenessSlope += idle - weight;
            sums.citationSlope += (1 - idleShare) * weight * at.citationSlope;
            weight += idleShare * (idle - weight);
        } else if constexpr (isOpen(Kind)) {
            sums.citationSlope += weight * at.citationSlope;
        }
        const Lanes weightedZ = weight * grid.nodes[node];
        sums.mass += weight;
        sums.z += weightedZ;
        sums.zSquared += weightedZ * grid.nodes[node];
        if constexpr (direction(Kind) != 0) {
            sums.positionSlope += weight * at.positionSlope;
        }
        odds *= step;
        inverseOdds *= backStep;
    }
    return sums;
}

/// Sums a Slope in lanes. Each gradient is an outcome less its predicted probability.
struct SlopeSum {
    Lanes gradient = Lanes::Zero();
    Lanes magnitude = Lanes::Zero();
    Lanes square = Lanes::Zero();

    void add(const Lanes& gradients)
    {
        gradient += gradients;
        magnitude += gradients.abs();
        square += gradients.square();
    }

    void addTo(Slope& slope) const
    {
        slope.gradient += gradient.sum();
        slope.curvature += magnitude.sum() - square.sum();
        slope.information += square.sum();
    }
};

/// How often the judge gives this verdict whatever the items, which is what a lapse looks like.
float baseRate(const Series& series, Verdict verdict)
{
    double rate = 1;
    if (isOpen(verdict) || hasMargin(verdict)) {
        const double remarked = series.remarkRate(isOpen(verdict) ? isOpen : hasMargin);
        rate = isRemarked(verdict) ? remarked : 1 - remarked;
    }
    if (const int won = direction(verdict); won != 0) {
        rate *= (series.countIf([&](Verdict each) { return direction(each) == won; }) + 1.0)
                / (series.wins() + 2);
    }
    return float(rate);
}

} // namespace

FeatureGraph::FeatureGraph(const Evidence& evidence, int feature, double lapse)
    : beliefs(evidence.itemCount + 1)
    , series(evidence.judgeCount)
    , m_lapse(float(lapse))
    , m_batches(std::size_t(evidence.judgeCount) * verdictKinds)
    , m_groupSizes(evidence.itemCount)
{
    const std::vector<Verdict>& verdicts = evidence.verdicts[feature];
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        ++series[evidence.judgeOf(index)].counts[int(verdicts[index])];
    }
    Groups groups(evidence.itemCount);
    Block padded;
    padded.first.items.fill(evidence.itemCount);
    padded.second.items.fill(evidence.itemCount);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (verdicts[index] == Verdict::NotAsked) {
            continue;
        }
        const int judge = evidence.judgeOf(index);
        Batch& batch = m_batches[judge * verdictKinds + int(verdicts[index])];
        if (batch.blocks.empty()) {
            batch = {judge, verdicts[index]};
            batch.blocks.reserve(series[judge].counts[int(batch.verdict)] / laneCount + 1);
        }
        if (batch.blocks.empty() || batch.blocks.back().size == laneCount) {
            batch.blocks.push_back(padded);
        }
        Block& block = batch.blocks.back();
        const auto [first, second] = evidence.pairs[index];
        block.first.items[block.size] = first;
        block.second.items[block.size++] = second;
        groups.link(first, second);
    }
    for (int item = 0; item < evidence.itemCount; ++item) {
        m_groupSizes[item] = groups.size(item);
    }
    std::erase_if(m_batches, [](const Batch& batch) { return batch.blocks.empty(); });
    // Silence says that two scores are close, which helps only once winners have spread them out.
    std::ranges::stable_partition(m_batches,
                                  [](const Batch& batch) { return direction(batch.verdict) != 0; });
}

void FeatureGraph::sweep()
{
    for (Series& each : series) {
        each.citation = each.clarity = each.idleness = each.position = {};
    }
    beliefs.back() = {.prior = {.precision = 1}};
    static constexpr auto sweeps = []<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        return std::array{&FeatureGraph::sweepBatch<Verdict(Kinds)>...};
    }(std::make_integer_sequence<int, verdictKinds>());
    for (Batch& batch : m_batches) {
        (this->*sweeps[int(batch.verdict)])(batch);
    }
}

template <Verdict Kind>
void FeatureGraph::sweepBatch(Batch& batch)
{
    const auto withoutMessages = [this](const Side& side) {
        Lanes prior;
        Lanes precision;
        Lanes shift;
        for (int lane = 0; lane < laneCount; ++lane) {
            const Belief& belief = beliefs[side.items[lane]];
            prior[lane] = belief.prior.precision;
            precision[lane] = belief.prior.precision + belief.own.precision;
            shift[lane] = belief.prior.shift + belief.own.shift;
        }
        const Lanes variance = (precision - side.precision).max(prior / 2).inverse();
        return Gaussians{(shift - side.shift) * variance, variance};
    };
    // `pull` and `squeeze` are the first derivative and minus the second of the verdict's
    // log-probability by the item's mean.
    const auto send = [this](Side& side, const Gaussians& rest, const Lanes& pull,
                             const Lanes& squeeze, const Lanes& share) {
        const Lanes gain = (1 - rest.variance * squeeze).max(0.05F).inverse();
        const Lanes precisionChange = share * (squeeze * gain - side.precision);
        const Lanes shiftChange = share * ((pull + rest.mean * squeeze) * gain - side.shift);
        side.precision += precisionChange;
        side.shift += shiftChange;
        for (int lane = 0; lane < laneCount; ++lane) {
            Message& own = beliefs[side.items[lane]].own;
            own = {own.precision + precisionChange[lane], own.shift + shiftChange[lane]};
        }
    };

    Series& judge = series[batch.judge];
    const double clearRate = judge.remarkRate(hasMargin);
    const Habits habits{
        float(std::exp(hasMargin(Kind) ? judge.model.clarityBias : judge.model.citationBias)),
        float(std::exp(judge.model.positionBias)), float(judge.idleShare),
        float(isRemarked(Kind) ? clearRate : 1 - clearRate)};
    const float lapseMass = m_lapse / (1 - m_lapse) * baseRate(judge, Kind) + 1e-30F;
    const Lanes laneNumbers = Lanes::LinSpaced(0, laneCount - 1);
    SlopeSum citation;
    SlopeSum position;
    SlopeSum idleness;
    for (Block& block : batch.blocks) {
        const Gaussians first = withoutMessages(block.first);
        const Gaussians second = withoutMessages(block.second);
        const Lanes variance = first.variance + second.variance;
        const Lanes sd = variance.sqrt().min(maxGapSd);
        const Moments sums =
            integrate<Kind>((first.mean - second.mean).min(maxGap).max(-maxGap), sd, habits);

        // A lapse leaves the gap as it was: z keeps its mean of 0 and its variance of 1.
        const Lanes scale = (sums.mass + lapseMass).inverse();
        const Lanes zMean = sums.z * scale;
        const Lanes zVariance = (sums.zSquared + lapseMass) * scale - zMean.square();
        const Lanes pull = zMean / sd;
        const Lanes squeeze = (1 - zVariance) / variance;
        const Lanes isUsed = (float(block.size) - laneNumbers).min(1.0F).max(0.0F);
        send(block.first, first, pull, squeeze, damping * isUsed);
        send(block.second, second, -pull, squeeze, damping * isUsed);
        citation.add(sums.citationSlope * scale * isUsed);
        position.add(sums.positionSlope * scale * isUsed);
        idleness.add(sums.idlenessSlope * scale * isUsed);
    }
    citation.addTo(hasMargin(Kind) ? judge.clarity : judge.citation);
    position.addTo(judge.position);
    idleness.addTo(judge.idleness);
}

} // namespace pairmark::stats
