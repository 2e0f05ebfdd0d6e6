#pragma once

#include <cstdint>
#include <vector>

namespace pairmark::stats {

/// Spherical k-means, seeded by k-means++ (Arthur and Vassilvitskii, 2007). The vectors are all of
/// one length, and each counts as much as its weight.
///
/// Returns the members of each cluster that has any, with the one nearest to its centre first.
std::vector<std::vector<int>> clusterByDirection(const std::vector<std::vector<float>>& vectors,
                                                 const std::vector<double>& weights,
                                                 int clusterCount, std::uint64_t seed);

} // namespace pairmark::stats
