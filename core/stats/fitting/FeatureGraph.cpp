#include "core/stats/fitting/FeatureGraph.h"

#include "core/stats/Groups.h"

#include <algorithm>
#include <utility>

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

FeatureGraph::FeatureGraph(const Evidence& evidence, int feature, double lapse, bool isRanker)
    : beliefs(evidence.itemCount + 1)
    , series(evidence.judgeCount)
    , m_lapse(float(lapse))
    , m_batches(std::size_t(evidence.judgeCount) * verdictKinds)
    , m_groupSizes(evidence.itemCount)
{
    const std::vector<Verdict>& verdicts = evidence.verdicts[feature];
    std::vector<bool> ranks(evidence.judgeCount, isRanker);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (verdicts[index] == Verdict::Equal
            || (verdicts[index] != Verdict::NotAsked && evidence.sizeOf(index) > 2)) {
            ranks[evidence.judgeOf(index)] = true;
        }
    }
    Groups groups(evidence.itemCount);
    int readings = 0;
    for (const Call call : evidence.calls()) {
        const int reading = std::exchange(readings, readings + call.size);
        const int judge = evidence.judgeOf(call.start);
        const Verdict verdict = verdicts[call.start];
        const bool isRanking =
            call.size > 2 || verdict == Verdict::Equal || (ranks[judge] && hasMargin(verdict));
        if (const std::optional<Order> order = isRanking ? orderOf(verdicts, call) : std::nullopt) {
            m_rankings.add(evidence, call, reading, *order, series[judge]);
        } else if (verdict != Verdict::NotAsked) {
            addPair(evidence, call.start, reading, verdict);
        } else {
            continue;
        }
        for (int place = 1; place < call.size; ++place) {
            groups.link(evidence.itemAt(call, 0), evidence.itemAt(call, place));
        }
    }
    for (int item = 0; item < evidence.itemCount; ++item) {
        m_groupSizes[item] = groups.size(item);
    }
    std::erase_if(m_batches, [](const Batch& batch) { return batch.blocks.empty(); });
    // Silence says that two scores are close, which helps only once winners have spread them out.
    std::ranges::stable_partition(m_batches,
                                  [](const Batch& batch) { return direction(batch.verdict) != 0; });
}

void FeatureGraph::addPair(const Evidence& evidence, std::size_t pair, int reading, Verdict verdict)
{
    const int judge = evidence.judgeOf(pair);
    ++series[judge].counts[int(verdict)];
    Batch& batch = m_batches[judge * verdictKinds + int(verdict)];
    if (batch.blocks.empty()) {
        batch = {judge, verdict};
    }
    if (batch.blocks.empty() || batch.blocks.back().size == laneCount) {
        Block& padded = batch.blocks.emplace_back();
        padded.first.items.fill(evidence.itemCount);
        padded.second.items.fill(evidence.itemCount);
    }
    Block& block = batch.blocks.back();
    block.first.items[block.size] = evidence.pairs[pair].first;
    block.second.items[block.size] = evidence.pairs[pair].second;
    block.readings[block.size++] = reading;
}

void FeatureGraph::widen(double factor)
{
    const auto wider = float(factor);
    m_rankings.widen(wider);
    for (Batch& batch : m_batches) {
        for (Block& block : batch.blocks) {
            block.first.widen(wider);
            block.second.widen(wider);
        }
    }
    for (Belief& belief : beliefs) {
        belief.own = {belief.own.precision / (wider * wider), belief.own.shift / wider};
    }
}

void FeatureGraph::forEachReading(const ReadingVisit& visit) const
{
    m_rankings.forEachReading(visit);
    for (const Batch& batch : m_batches) {
        for (const auto& [first, second, readings, size] : batch.blocks) {
            for (int lane = 0; lane < size; ++lane) {
                visit(readings[lane], first.items[lane],
                      {first.precision[lane], first.shift[lane]});
                visit(readings[lane] + 1, second.items[lane],
                      {second.precision[lane], second.shift[lane]});
            }
        }
    }
}

void FeatureGraph::sweep()
{
    for (Series& each : series) {
        each.citation = each.clarity = each.idleness = each.position = {};
        each.tieGap = each.clearGap = each.idleGaps = {};
    }
    sharpness = {};
    beliefs.back() = {.prior = {.precision = 1}};
    m_rankings.sweep(beliefs, series, {m_lapse, float(spread), stride}, sharpness);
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
    Series& judge = series[batch.judge];
    const double clearRate = judge.remarkRate(hasMargin);
    const Habits habits{
        float(std::exp(hasMargin(Kind) ? judge.model.clarityBias : judge.model.citationBias)),
        float(std::exp(judge.model.positionBias)), float(judge.idleShare),
        float(isRemarked(Kind) ? clearRate : 1 - clearRate)};
    const float lapseMass = m_lapse / (1 - m_lapse) * baseRate(judge, Kind) + 1e-30F;

    SlopeSum citation;
    SlopeSum position;
    SlopeSum idleness;
    for (Block& block : batch.blocks) {
        const Gaussians first = block.first.rest(beliefs);
        const Gaussians second = block.second.rest(beliefs);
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
        const Lanes isUsed = firstLanes(block.size);
        block.first.send(beliefs, first, pull, squeeze, damping * stride * isUsed);
        block.second.send(beliefs, second, -pull, squeeze, damping * stride * isUsed);
        if (hasRankings()) {
            // The mean of Δ times the slope by Δ, with γ following as the rate of citations needs.
            const Lanes bySpread =
                isUsed
                * (pull * (first.mean - second.mean) + variance * (pull.square() - squeeze)
                   + (isOpen(Kind) ? float(judge.model.citationBias) : 0.0F) * sums.citationSlope
                         * scale);
            sharpness.add(bySpread, bySpread.square());
        }
        citation.add(sums.citationSlope * scale * isUsed);
        position.add(sums.positionSlope * scale * isUsed);
        idleness.add(sums.idlenessSlope * scale * isUsed);
    }
    citation.addTo(hasMargin(Kind) ? judge.clarity : judge.citation);
    position.addTo(judge.position);
    idleness.addTo(judge.idleness);
}

} // namespace pairmark::stats
