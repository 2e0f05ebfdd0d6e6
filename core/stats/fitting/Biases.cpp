#include "core/stats/fitting/Biases.h"

#include <algorithm>

namespace pairmark::stats {
namespace {

// Weak normal priors, which matter only for a feature that is never or always cited, and for a
// judge that always picks one side.
constexpr double usualCitationBias = -2.5;
constexpr double citationPrecision = 1.0 / 9;
constexpr double positionPrecision = 1.0 / 4;
/// The rate of an exponential prior. One round of rankings cannot tell idle gaps from real ones.
constexpr double idleGapDoubt = 10;
constexpr double maxThreshold = 60;

double limited(double step)
{
    return std::clamp(step, -1.0, 1.0);
}

/// From the rate of remarks, less the typical gap's part in it.
double firstGuess(double rate)
{
    return std::log(rate / (1 - rate)) - 1.9;
}

/// A Newton step for γ or κ.
double stepFor(double bias, const Slope& slope)
{
    return limited((slope.gradient - citationPrecision * (bias - usualCitationBias))
                   / (slope.curvature + citationPrecision));
}

/// What one feature's information is worth to the judge's β, when its own may differ by `variance`.
double diluted(double information, double variance)
{
    return information / (1 + information * variance);
}

/// A Newton step for a share of idle margins that all of a judge's series have.
double steppedIdleShare(const std::vector<FeatureGraph>& graphs, std::size_t judge, double share,
                        Slope Series::* slope, double doubt)
{
    double gradient = -doubt;
    double information = 10;
    for (const FeatureGraph& graph : graphs) {
        gradient += (graph.series[judge].*slope).gradient;
        information += (graph.series[judge].*slope).information;
    }
    return std::clamp(share + gradient / information, 0.0, 1.0);
}

/// From the rates of ties and clear gaps, as if the gaps between neighbours were exponential.
RankingModel firstGuess(const Series& series, double spread)
{
    const double meanGap = 0.55 * std::sqrt(spread * spread + readingVariance);
    const auto [ties, slight, clear, all] = series.gaps;
    RankingModel model{.tieGap = -meanGap * std::log(1 - ties / (all + 1.0))};
    if (clear > 0 && slight > 0) {
        model.clearGap = -meanGap * std::log(clear / (all + 1.0));
    }
    return model;
}

void updateThresholds(Series& series, double stride)
{
    const auto step = [stride](double& threshold, const Slope& slope) {
        threshold *=
            std::exp(stride * std::clamp(0.7 * slope.gradient / (slope.curvature + 1), -0.3, 0.3));
    };
    RankingModel& model = series.ranking;
    step(model.tieGap, series.tieGap);
    model.tieGap = std::min(model.tieGap, maxThreshold / 2);
    if (model.clearGap < RankingModel::never) {
        step(model.clearGap, series.clearGap);
        model.clearGap = std::clamp(model.clearGap, 1.1 * model.tieGap + 0.01, maxThreshold);
    }
}

} // namespace

Biases::Biases(std::vector<FeatureGraph>& graphs)
    : m_judges(graphs.front().series.size())
{
    if (std::ranges::any_of(graphs, &FeatureGraph::hasRankings)) {
        // A few rankings that agree on every feature could pass for a large β.
        std::ranges::fill(m_judges, Habit{.repetition = double(graphs.size())});
    }
    for (FeatureGraph& graph : graphs) {
        for (Series& series : graph.series) {
            series.model.citationBias = firstGuess(series.remarkRate(isOpen));
            series.model.clarityBias = firstGuess(series.remarkRate(hasMargin));
            series.ranking = firstGuess(series, graph.spread);
        }
    }
}

void Biases::update(std::vector<FeatureGraph>& graphs)
{
    for (std::size_t judge = 0; judge < m_judges.size(); ++judge) {
        const Series& any = graphs.front().series[judge];
        const double idleMargins =
            steppedIdleShare(graphs, judge, any.idleShare, &Series::idleness, 0);
        const double idleGaps =
            steppedIdleShare(graphs, judge, any.ranking.idleShare, &Series::idleGaps, idleGapDoubt);
        auto& [common, variance, possibleVariance, repetition] = m_judges[judge];
        // Each feature's gradient, carried over to the judge's β.
        const auto pullOf = [common = common](const Series& series) {
            return series.position.gradient
                   + series.position.curvature * (series.model.positionBias - common);
        };
        double curvature = positionPrecision * repetition;
        double gradient = -curvature * common;
        for (const FeatureGraph& graph : graphs) {
            const Series& series = graph.series[judge];
            gradient += pullOf(series) / (1 + series.position.curvature * variance);
            curvature += diluted(series.position.curvature, variance);
        }
        const double step = limited(gradient / curvature);
        common += step;

        for (FeatureGraph& graph : graphs) {
            Series& series = graph.series[judge];
            auto& [citationBias, positionBias, clarityBias] = series.model;
            const double stiffness = series.position.curvature;
            positionBias =
                common
                + (pullOf(series) - stiffness * step) * variance / (1 + stiffness * variance);
            citationBias += graph.stride * stepFor(citationBias, series.citation);
            clarityBias += graph.stride * stepFor(clarityBias, series.clarity);
            series.idleShare = idleMargins;
            series.ranking.idleShare = idleGaps;
            updateThresholds(series, graph.stride);
        }
    }
}

void Biases::allowDifferences(const std::vector<FeatureGraph>& graphs)
{
    for (std::size_t judge = 0; judge < m_judges.size(); ++judge) {
        // Cochran's Q, and DerSimonian and Laird's estimate of the variance behind it.
        double q = 0;
        double freedom = -1;
        double total = 0;
        double squares = 0;
        for (const FeatureGraph& graph : graphs) {
            if (const Slope& slope = graph.series[judge].position; slope.information > 1) {
                q += slope.gradient * slope.gradient / slope.information;
                ++freedom;
                total += slope.information;
                squares += slope.information * slope.information;
            }
        }
        if (freedom > 0 && q > freedom) {
            const double variance = (q - freedom) / (total - squares / total);
            m_judges[judge].featureVariance =
                q > freedom + 3 * std::sqrt(2 * freedom) ? variance : 0;
            // It rests on few features, as Student's t would say.
            m_judges[judge].possibleVariance = variance * (1 + 4 / freedom);
        }
    }
}

void Biases::weighCalls(const Evidence& evidence, const std::vector<FeatureGraph>& graphs)
{
    const std::vector<Call> calls = evidence.calls();
    std::vector<std::pair<int, float>> readings; // Each one's call and head start.
    for (int index = 0; const Call call : calls) {
        for (int place = 0; place < call.size; ++place) {
            readings.emplace_back(index, headStart(place, call.size));
        }
        ++index;
    }
    // The design effect: the variance of a call's gradient over the sum of its verdicts'.
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(std::ssize(calls));
    Eigen::ArrayXf squares = sums;
    for (const FeatureGraph& graph : graphs) {
        Eigen::ArrayXf gradients = Eigen::ArrayXf::Zero(sums.size());
        graph.forEachReading([&](int reading, int item, Message message) {
            gradients[readings[reading].first] +=
                readings[reading].second * message.pullAt(graph.beliefs[item].mean());
        });
        sums += gradients;
        squares += gradients.square();
    }
    std::vector<double> together(m_judges.size());
    std::vector<double> apart(m_judges.size(), 1e-9);
    for (int index = 0; const Call call : calls) {
        together[evidence.judgeOf(call.start)] += sums[index] * sums[index];
        apart[evidence.judgeOf(call.start)] += squares[index++];
    }
    for (std::size_t judge = 0; judge < m_judges.size(); ++judge) {
        m_judges[judge].repetition = std::max(1.0, together[judge] / apart[judge]);
    }
}

Estimate Biases::positionBias(const std::vector<FeatureGraph>& graphs, int judge) const
{
    double information = positionPrecision;
    for (const FeatureGraph& graph : graphs) {
        // Squared gradients vanish for a judge that always picks one side; the curvature does not.
        const Slope& slope = graph.series[judge].position;
        information +=
            diluted(std::max(slope.information, slope.curvature / 2) / m_judges[judge].repetition,
                    m_judges[judge].possibleVariance);
    }
    return {m_judges[judge].positionBias, 1 / std::sqrt(information)};
}

Estimate Biases::positionBias(const std::vector<FeatureGraph>& graphs, int judge, int feature) const
{
    const double variance = m_judges[judge].featureVariance;
    const Series& series = graphs[feature].series[judge];
    if (variance == 0 || series.wins() + series.gaps.all == 0) {
        return {};
    }
    const double borrowed = 1 / (1 + series.position.information * variance);
    return {series.model.positionBias, std::hypot(std::sqrt(borrowed * variance),
                                                  borrowed * positionBias(graphs, judge).error)};
}

} // namespace pairmark::stats
