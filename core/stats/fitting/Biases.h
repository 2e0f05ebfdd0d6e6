#pragma once

#include "core/stats/Fit.h"
#include "core/stats/fitting/FeatureGraph.h"

namespace pairmark::stats {

/// Learns each judge's habits, and keeps them in the graphs' series: γ and κ for each feature, β,
/// and the share of its margins that are idle.
///
/// A judge's β is the same for all features, unless theirs differ by more than chance explains.
/// Then each feature gets its own, drawn towards the judge's.
class Biases {
public:
    explicit Biases(std::vector<FeatureGraph>& graphs);

    /// Takes one step up the marginal likelihood.
    void update(std::vector<FeatureGraph>& graphs);
    /// Decides for each judge whether β may differ between features. Call it on a settled fit.
    void allowDifferences(const std::vector<FeatureGraph>& graphs);
    /// Learns how far one call's verdicts repeat each other about β. Call it on a settled fit.
    void weighCalls(const Evidence& evidence, const std::vector<FeatureGraph>& graphs);

    Estimate positionBias(const std::vector<FeatureGraph>& graphs, int judge) const;
    /// Unknown where the feature just has the judge's.
    Estimate positionBias(const std::vector<FeatureGraph>& graphs, int judge, int feature) const;

private:
    struct Habit {
        double positionBias = 0;
        double featureVariance = 0; ///< Of the features' β about the judge's.
        double possibleVariance =
            0;                 ///< The same where it could be chance. It only widens the interval.
        double repetition = 1; ///< How many verdicts say as much about β as one independent one.
    };

    std::vector<Habit> m_judges;
};

} // namespace pairmark::stats
