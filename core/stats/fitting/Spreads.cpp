#include "core/stats/fitting/Spreads.h"

#include <utility>

namespace pairmark::stats {
namespace {

using Eigen::ArrayXd;

// What is assumed before any verdict: SDs near 1.5, give or take a factor of e, that differ between
// features by about a third. The last counts as much as two features would.
const double usualLogSd = std::log(1.5);

constexpr double centreVariance = 1;
constexpr double usualWeight = 2;
constexpr double degreesOfFreedom = 4;

const double minLogSd = std::log(0.05);
const double maxLogSd = std::log(12.0);
constexpr double maxStep = 0.4;

/// How far γ must fall for each unit that the log-SD rises, to keep the rate of citations: the mean
/// size of the gaps that are on the verge of being cited.
double tradeOff(const ChoiceModel& model, double sd)
{
    double weights = 0;
    double gaps = 0;
    for (int node = 0; node < 16; ++node) {
        const double z = (node + 0.5) / 4;
        const double gap = std::numbers::sqrt2 * sd * z;
        const double cite = model.citeProbability(gap);
        const double weight = std::exp(-z * z / 2) * cite * (1 - cite);
        weights += weight;
        gaps += weight * gap;
    }
    // The scores follow the prior only in part within one sweep.
    return 0.7 * gaps / weights;
}

/// The marginal likelihood's gradient by the log-SD, and its curvature were the messages fixed.
Slope slopeOf(const FeatureGraph& graph)
{
    Slope slope;
    for (std::size_t item = 0; item + 1 < graph.beliefs.size(); ++item) {
        const Belief& belief = graph.beliefs[item];
        const float variance = belief.variance();
        const float mean = belief.mean();
        const float precision = 1 / variance - belief.prior.precision;
        const float share = precision * variance;
        const float priorMean = belief.prior.shift / belief.prior.precision;
        slope.gradient += belief.own.shift * mean - precision * mean * mean - share;
        slope.curvature +=
            2 * share * share + std::max(0.0F, precision) * (1 - share) * priorMean * priorMean;
    }
    for (const Series& series : graph.series) {
        slope.gradient -= tradeOff(series.model, graph.spread) * series.citation.gradient;
    }
    // An item's messages depend on its neighbours' scores, which would widen along with its own. So
    // the verdicts say less about the SD than the messages suggest: in simulations, about a third.
    slope.information = slope.curvature / 3;
    return slope;
}

/// Rankings fix the scores' order far better than their unit, so the messages widen with the SD,
/// and the slope is that of the judge's sharpness.
Slope rankedSlopeOf(const FeatureGraph& graph)
{
    const Slope& slope = graph.sharpness;
    // Two calls that share an item each bear on the other's gradient. The factor is from
    // simulations.
    const double information = 1.6 * slope.information;
    return {slope.gradient, information + 1, information};
}

/// A judge that is able to rank is mostly sharper. Until some item has been read twice, nothing
/// can show how sharp, and it is taken to be like the capable models that were measured.
double expectedLogSd(const std::vector<FeatureGraph>& graphs, bool hasRereadings)
{
    if (std::ranges::none_of(graphs, &FeatureGraph::hasRankings)) {
        return usualLogSd;
    }
    return std::log(hasRereadings ? 2.5 : 10);
}

void follow(FeatureGraph& graph, double spread)
{
    const double before = std::exchange(graph.spread, spread);
    if (!graph.hasRankings()) {
        for (Series& series : graph.series) {
            series.model.citationBias -= tradeOff(series.model, before) * std::log(spread / before);
        }
        return;
    }
    graph.widen(spread / before);
    const double seenWider =
        std::sqrt((spread * spread + readingVariance) / (before * before + readingVariance));
    for (Series& series : graph.series) {
        series.model.citationBias *= spread / before;
        series.ranking.tieGap *= seenWider;
        series.ranking.clearGap *= series.ranking.clearGap < RankingModel::never ? seenWider : 1;
    }
}

} // namespace

Spreads::Spreads(std::vector<FeatureGraph>& graphs, bool hasRereadings)
    : m_uncertainties(ArrayXd::Constant(std::ssize(graphs), usualVariance))
    , m_gains(ArrayXd::Constant(std::ssize(graphs), 0.7))
    , m_lastSteps(ArrayXd::Zero(std::ssize(graphs)))
    , m_usualLogSd(expectedLogSd(graphs, hasRereadings))
    , m_centre(m_usualLogSd)
{
    m_logSds.setConstant(std::ssize(graphs), m_centre);
    for (FeatureGraph& graph : graphs) {
        graph.spread = std::exp(m_centre);
    }
}

void Spreads::update(std::vector<FeatureGraph>& graphs)
{

    ArrayXd gradients(m_logSds.size());
    ArrayXd curvatures(m_logSds.size());
    ArrayXd information(m_logSds.size());
    for (Eigen::Index feature = 0; feature < m_logSds.size(); ++feature) {
        const FeatureGraph& graph = graphs[feature];
        const Slope slope = graph.hasRankings() ? rankedSlopeOf(graph) : slopeOf(graph);
        gradients[feature] = slope.gradient;
        curvatures[feature] = slope.curvature;
        information[feature] = slope.information;
    }

    // A Student t is a normal whose precision is lower for those that lie far out.
    const ArrayXd offsets = m_logSds - m_centre;
    const ArrayXd weights =
        (degreesOfFreedom + 1) / (degreesOfFreedom + offsets.square() / m_variance);
    const ArrayXd ties = weights / m_variance;

    // One Newton step in the centre and the log-SDs together.
    const ArrayXd pulls = gradients - ties * offsets;
    const ArrayXd follows = ties / (ties + curvatures);
    const double centreStep = std::clamp(
        ((ties * offsets + follows * pulls).sum() - (m_centre - m_usualLogSd) / centreVariance)
            / ((follows * curvatures).sum() + 1 / centreVariance),
        -maxStep, maxStep);
    m_centre += centreStep;
    const ArrayXd steps =
        (pulls / (ties + curvatures) + follows * centreStep).min(maxStep).max(-maxStep);
    // The messages lag behind, so a full step can overshoot. One that turns back shortens the next.
    m_gains = (steps * m_lastSteps < 0).select(m_gains * 0.6, (m_gains * 1.2).min(1.5));
    m_lastSteps = steps;
    for (Eigen::Index feature = 0; feature < m_logSds.size(); ++feature) {
        m_logSds[feature] += graphs[feature].stride * m_gains[feature] * steps[feature];
    }
    m_logSds = m_logSds.min(maxLogSd).max(minLogSd);
    for (Eigen::Index feature = 0; feature < m_logSds.size(); ++feature) {
        follow(graphs[feature], std::exp(m_logSds[feature]));
    }

    // MacKay's update for the width: squared offsets over the number that the data determines.
    const ArrayXd borrowed = ties / (ties + information);
    m_variance = ((weights * (m_logSds - m_centre).square()).sum() + usualWeight * usualVariance)
                 / ((1 - borrowed).sum() * (1 - 1.0 / double(m_logSds.size())) + usualWeight);
    const double centreUncertainty = 1 / ((borrowed * information).sum() + 1 / centreVariance);
    m_commonUncertainty = 1 / (information.sum() + 1 / centreVariance);
    m_uncertainties = 1 / (ties + information) + borrowed.square() * centreUncertainty;
}

} // namespace pairmark::stats
