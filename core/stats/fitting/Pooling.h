#pragma once

#include "core/stats/fitting/FeatureGraph.h"

namespace pairmark::stats {

/// The correlations between the features' true scores, as far as the data supports them: the
/// identity if it supports none. The beliefs must not have been pooled yet. `isPooled` is 1 for the
/// features that take part, and 0 for the rest.
Eigen::MatrixXd supportedCorrelations(const std::vector<FeatureGraph>& graphs,
                                      const Eigen::VectorXd& isPooled);

/// Sets the priors of the first `itemCount` items, whose scores are jointly normal with mean 0 and
/// this covariance: on each feature, to what the item's other features imply.
void pool(std::vector<FeatureGraph>& graphs, int itemCount, const Eigen::MatrixXd& covariance,
          int threads);

/// How the errors of a typical item's scores are correlated.
Eigen::MatrixXd errorCorrelations(const std::vector<FeatureGraph>& graphs, int itemCount,
                                  const Eigen::MatrixXd& covariance);

} // namespace pairmark::stats
