#pragma once

#include "core/stats/ChoiceModel.h"

#include <Eigen/Core>

namespace pairmark::stats {

/// What the paper minimises: minus the choice model's log-likelihood, plus λ/2·‖S‖².
///
/// The parameters are each feature's scores in turn, then each feature's γ, then β.
class PaperObjective {
public:
    PaperObjective(const Evidence& evidence, double ridge, int threads);

    Eigen::Index parameterCount() const { return biasIndex(m_featureCount) + 1; }
    Eigen::Index scoreIndex(int feature) const
    {
        return Eigen::Index(feature) * m_evidence.itemCount;
    }
    ChoiceModel model(const Eigen::VectorXd& parameters, int feature) const;

    double operator()(const Eigen::VectorXd& parameters, Eigen::VectorXd& gradient) const;

private:
    struct Share {
        double loss = 0;
        double positionSlope = 0;
    };

    Eigen::Index biasIndex(int feature) const { return scoreIndex(m_featureCount) + feature; }
    Share addFeature(int feature, const Eigen::VectorXd& parameters,
                     Eigen::VectorXd& gradient) const;

    const Evidence& m_evidence;
    int m_featureCount;
    double m_ridge;
    int m_threads;
};

} // namespace pairmark::stats
