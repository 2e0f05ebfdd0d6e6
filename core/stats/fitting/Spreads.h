#pragma once

#include "core/stats/fitting/FeatureGraph.h"

namespace pairmark::stats {

/// Learns the SD of each feature's true scores, which takes the place of the paper's λ.
///
/// Thirty items say little about one feature's SD, so the log-SDs share a prior whose centre and
/// width are learned too. It is a Student t, which lets an exception, such as a feature that is
/// pure noise, escape from the rest.
class Spreads {
public:
    /// Tells the graphs the SDs that they start from.
    Spreads(std::vector<FeatureGraph>& graphs, bool hasRereadings);

    /// Takes one step up the marginal likelihood. Wider scores and a readier judge both mean more
    /// citations, so the step runs along the ridge between the two, and moves γ as well.
    void update(std::vector<FeatureGraph>& graphs);

    Eigen::VectorXd sds() const { return m_logSds.exp(); }
    /// The posterior variance of the feature's log-SD.
    double uncertainty(int feature) const { return m_uncertainties[feature]; }

    /// The same for what all features' log-SDs have in common.
    double commonUncertainty() const { return m_commonUncertainty; }

private:
    /// Of the log-SDs between features, before any verdict.
    static constexpr double usualVariance = 0.1;

    Eigen::ArrayXd m_logSds;
    Eigen::ArrayXd m_uncertainties;
    Eigen::ArrayXd m_gains; ///< The share of each feature's step that is taken.
    Eigen::ArrayXd m_lastSteps;
    double m_usualLogSd;
    double m_centre;
    double m_variance = usualVariance;
    double m_commonUncertainty = 0;
};

} // namespace pairmark::stats
