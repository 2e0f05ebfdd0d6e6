#pragma once

#include "core/stats/fitting/FeatureGraph.h"

namespace pairmark::stats {

/// The correlations between the features' true scores, as far as the data supports them: the
/// identity if it supports none. The beliefs must not have been pooled yet. `isPooled` is 1 for the
/// features that take part, and 0 for the rest.
Eigen::MatrixXd supportedCorrelations(const std::vector<FeatureGraph>& graphs,
                                      const Eigen::VectorXd& isPooled, const Eigen::VectorXd& luck);

/// What ties an item's features together.
struct Kinship {
    Eigen::MatrixXd covariance; ///< Of its true scores, which are jointly normal with mean 0.
    Eigen::VectorXd luck;       ///< As from sharedLuck().
};

/// Sets the priors of the first `itemCount` items: on each feature, to what the item's other
/// features imply, about its score and about its luck.
void pool(std::vector<FeatureGraph>& graphs, int itemCount, const Kinship& kinship, int threads);

/// How the errors of a typical item's scores are correlated.
Eigen::MatrixXd errorCorrelations(const std::vector<FeatureGraph>& graphs, int itemCount,
                                  const Kinship& kinship);

} // namespace pairmark::stats
