#include "core/stats/Anchoring.h"

#include "core/stats/Matrices.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "core/stats/fitting/Pooling.h"

#include <algorithm>

namespace pairmark::stats {
namespace {

constexpr int placingSweeps = 12;

/// The variance of a score's own error, without the part that the whole scale shares.
double ownVariance(const Estimate& score, const Ruler::Feature& feature)
{
    const double variance = score.error * score.error;
    return std::max(variance - feature.scaleVariance * score.value * score.value, variance / 10);
}

/// The newcomer is item 0. Each trial gets its own copy of its anchor, with the frozen score as its
/// prior. That integrates over the anchor's error, and nothing flows back to the ruler.
std::vector<FeatureGraph> solveGraphs(const Ruler& ruler, const std::vector<Trial>& trials)
{
    const int features = int(ruler.features.size());
    Evidence evidence{.itemCount = 1 + int(trials.size()),
                      .verdicts = std::vector<std::vector<Verdict>>(features)};
    for (int copy = 1; const Trial& trial : trials) {
        evidence.pairs.push_back(trial.isNewcomerFirst ? Pair{0, copy} : Pair{copy, 0});
        ++copy;
        for (int feature = 0; feature < features; ++feature) {
            const Ruler::Feature& frozen = ruler.features[feature];
            const bool counts = !trial.verdicts.empty() && frozen.anchors[trial.anchor].isKnown();
            const Verdict verdict = counts ? trial.verdicts[feature] : Verdict::NotAsked;
            evidence.verdicts[feature].push_back(
                frozen.clarityBias.isKnown() ? verdict : withoutMargin(verdict));
        }
    }
    std::vector<FeatureGraph> graphs;
    for (const Ruler::Feature& feature : ruler.features) {
        FeatureGraph& graph = graphs.emplace_back(evidence, int(graphs.size()), usualLapse);
        graph.series.front().model = {.positionBias = feature.positionBias,
                                      .clarityBias = feature.clarityBias.value};
        for (int copy = 1; const Trial& trial : trials) {
            const Estimate& anchor = feature.anchors[trial.anchor];
            graph.beliefs[copy++].prior = Message::of(anchor.value, ownVariance(anchor, feature));
        }
    }
    const Eigen::MatrixXd covariance = toEigen(ruler.covariance);
    pool(graphs, 1, covariance, 1);
    for (int sweep = 0; sweep < placingSweeps; ++sweep) {
        std::ranges::for_each(graphs, [](FeatureGraph& graph) { graph.sweep(); });
        pool(graphs, 1, covariance, 1);
    }
    return graphs;
}

/// The newcomer's variance on one feature after a comparison with this anchor, about.
double varianceAfter(double mean, double variance, const Ruler::Feature& feature,
                     const Trial& trial)
{
    const Estimate& anchor = feature.anchors[trial.anchor];
    if (!anchor.isKnown()) {
        return variance;
    }
    const double soft = softening(variance + ownVariance(anchor, feature));
    const double lead =
        mean - anchor.value + (trial.isNewcomerFirst ? 1 : -1) * feature.positionBias;
    const double wins = logistic(lead * std::sqrt(soft));
    return variance * (1 - variance * soft * wins * (1 - wins));
}

} // namespace

Placement place(const Ruler& ruler, const std::vector<Trial>& trials)
{
    const std::vector<FeatureGraph> graphs = solveGraphs(ruler, trials);
    Placement placement{.errorCorrelations =
                            fromEigen(errorCorrelations(graphs, 1, toEigen(ruler.covariance)))};
    for (std::size_t feature = 0; feature < graphs.size(); ++feature) {
        const double mean = graphs[feature].beliefs[0].mean();
        const double variance = graphs[feature].beliefs[0].variance()
                                + ruler.features[feature].scaleVariance * mean * mean;
        placement.scores.push_back(graphs[feature].isAsked(0) ? Estimate{mean, std::sqrt(variance)}
                                                              : Estimate());
    }
    return placement;
}

std::vector<Trial> chooseTrials(const Ruler& ruler, const std::vector<Trial>& earlier, int count)
{
    if (count <= 0) {
        return {};
    }
    std::vector<double> means;
    std::vector<double> variances;
    for (const FeatureGraph& graph : solveGraphs(ruler, earlier)) {
        means.push_back(graph.beliefs[0].mean());
        variances.push_back(graph.beliefs[0].variance());
    }
    // For each anchor, whether the newcomer has met it as the second item and as the first.
    std::vector<std::array<bool, 2>> met(ruler.anchorCount());
    for (const Trial& trial : earlier) {
        met[trial.anchor][int(trial.isNewcomerFirst)] = true;
    }

    std::vector<Trial> chosen;
    while (std::ssize(chosen) < count) {
        const bool goesFirst = (earlier.size() + chosen.size()) % 2 == 0;
        std::optional<std::tuple<bool, double, int>> best;
        for (int anchor = 0; anchor < ruler.anchorCount(); ++anchor) {
            double left = 0;
            for (std::size_t feature = 0; feature < means.size(); ++feature) {
                left += varianceAfter(means[feature], variances[feature], ruler.features[feature],
                                      {anchor, goesFirst})
                        / ruler.covariance[feature][feature];
            }
            const std::tuple merit(met[anchor][int(!goesFirst)], left, anchor);
            if (!met[anchor][int(goesFirst)] && (!best || merit < *best)) {
                best = merit;
            }
        }
        if (!best) {
            break;
        }
        const Trial& trial = chosen.emplace_back(Trial{std::get<int>(*best), goesFirst});
        met[trial.anchor][int(goesFirst)] = true;
        for (std::size_t feature = 0; feature < means.size(); ++feature) {
            variances[feature] =
                varianceAfter(means[feature], variances[feature], ruler.features[feature], trial);
        }
    }
    return chosen;
}

} // namespace pairmark::stats
