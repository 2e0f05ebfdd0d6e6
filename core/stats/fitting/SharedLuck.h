#pragma once

#include "core/stats/fitting/FeatureGraph.h"

namespace pairmark::stats {

inline constexpr double maxSharedLuck = 0.9;

/// A judge that takes to a text in one call favours it on every feature, so an item's errors move
/// together. This gives each feature's part in that: what the verdicts on features k and l say of
/// one item has errors that correlate at luck[k]·luck[l].
///
/// It is learned from how each reading departs from the item's other readings, which true scores
/// have no part in.
Eigen::VectorXd sharedLuck(const Evidence& evidence, const std::vector<FeatureGraph>& graphs,
                           int threads);

} // namespace pairmark::stats
