#pragma once

#include "core/stats/Evidence.h"

namespace pairmark::stats {

/// Both functions give the variance of each centred score when the information matrix is
/// `ridge`·I plus the Laplacian of the pairs, each with its weight.

/// By inverting the matrix, in cubic time.
std::vector<double> exactVariances(int itemCount, const std::vector<Pair>& pairs,
                                   const std::vector<double>& weights, double ridge);

/// By Gaussian belief propagation, in linear time. That is exact on a tree, and a large graph of
/// random pairs looks like a tree from every item.
std::vector<double> propagatedVariances(int itemCount, const std::vector<Pair>& pairs,
                                        const std::vector<double>& weights, double ridge);

} // namespace pairmark::stats
