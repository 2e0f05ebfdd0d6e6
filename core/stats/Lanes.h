#pragma once

#include <Eigen/Core>

namespace pairmark::stats {

inline constexpr int laneCount = 8;

/// Several verdicts' or items' numbers side by side. Eigen turns arithmetic on them into the vector
/// instructions that every x86-64 and Arm processor has.
using Lanes = Eigen::Array<float, laneCount, 1>;

} // namespace pairmark::stats
