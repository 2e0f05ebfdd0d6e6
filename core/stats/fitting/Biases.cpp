#include "core/stats/fitting/Biases.h"

#include <algorithm>

namespace pairmark::stats {
namespace {

// Weak normal priors, which matter only for a feature that is never or always cited, and for a
// judge that always picks one side.
constexpr double usualCitationBias = -2.5;
constexpr double citationPrecision = 1.0 / 9;
constexpr double positionPrecision = 1.0 / 4;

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

/// A Newton step for the one share of idle margins that all of a judge's series have.
void updateIdleShare(std::vector<FeatureGraph>& graphs, std::size_t judge)
{
    double gradient = 0;
    double information = 10;
    for (const FeatureGraph& graph : graphs) {
        gradient += graph.series[judge].idleness.gradient;
        information += graph.series[judge].idleness.information;
    }
    for (FeatureGraph& graph : graphs) {
        double& share = graph.series[judge].idleShare;
        share = std::clamp(share + gradient / information, 0.0, 1.0);
    }
}

} // namespace

Biases::Biases(std::vector<FeatureGraph>& graphs)
    : m_judges(graphs.front().series.size())
{
    for (FeatureGraph& graph : graphs) {
        for (Series& series : graph.series) {
            series.model.citationBias = firstGuess(series.remarkRate(isOpen));
            series.model.clarityBias = firstGuess(series.remarkRate(hasMargin));
        }
    }
}

void Biases::update(std::vector<FeatureGraph>& graphs)
{
    for (std::size_t judge = 0; judge < m_judges.size(); ++judge) {
        updateIdleShare(graphs, judge);
        auto& [common, variance] = m_judges[judge];
        // Each feature's gradient, carried over to the judge's β.
        const auto pullOf = [common = common](const Series& series) {
            return series.position.gradient
                   + series.position.curvature * (series.model.positionBias - common);
        };
        double gradient = -positionPrecision * common;
        double curvature = positionPrecision;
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
            citationBias += stepFor(citationBias, series.citation);
            clarityBias += stepFor(clarityBias, series.clarity);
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
        if (freedom > 0 && q > freedom + 3 * std::sqrt(2 * freedom)) {
            m_judges[judge].featureVariance = (q - freedom) / (total - squares / total);
        }
    }
}

Estimate Biases::positionBias(const std::vector<FeatureGraph>& graphs, int judge) const
{
    double information = positionPrecision;
    for (const FeatureGraph& graph : graphs) {
        // Squared gradients vanish for a judge that always picks one side; the curvature does not.
        const Slope& slope = graph.series[judge].position;
        information += diluted(std::max(slope.information, slope.curvature / 2),
                               m_judges[judge].featureVariance);
    }
    return {m_judges[judge].positionBias, 1 / std::sqrt(information)};
}

Estimate Biases::positionBias(const std::vector<FeatureGraph>& graphs, int judge, int feature) const
{
    const double variance = m_judges[judge].featureVariance;
    const Series& series = graphs[feature].series[judge];
    if (variance == 0 || series.wins() == 0) {
        return {};
    }
    const double borrowed = 1 / (1 + series.position.information * variance);
    return {series.model.positionBias, std::hypot(std::sqrt(borrowed * variance),
                                                  borrowed * positionBias(graphs, judge).error)};
}

} // namespace pairmark::stats
