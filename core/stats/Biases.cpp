#include "core/stats/Biases.h"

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

/// What one feature's information is worth to the judge's β, when its own may differ by `variance`.
double diluted(double information, double variance)
{
    return information / (1 + information * variance);
}

} // namespace

Biases::Biases(std::vector<FeatureGraph>& graphs)
    : m_judges(graphs.front().series.size())
{
    for (FeatureGraph& graph : graphs) {
        for (Series& series : graph.series) {
            // The rate of citations, less the typical gap's part in it.
            const double odds =
                (series.citations() + 0.5) / (series.count(Verdict::NotCited) + 0.5);
            series.model.citationBias = std::log(odds) - 1.9;
        }
    }
}

void Biases::update(std::vector<FeatureGraph>& graphs)
{
    for (std::size_t judge = 0; judge < m_judges.size(); ++judge) {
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
            auto& [citationBias, positionBias] = series.model;
            const double stiffness = series.position.curvature;
            positionBias =
                common
                + (pullOf(series) - stiffness * step) * variance / (1 + stiffness * variance);
            citationBias += limited(
                (series.citation.gradient - citationPrecision * (citationBias - usualCitationBias))
                / (series.citation.curvature + citationPrecision));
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
