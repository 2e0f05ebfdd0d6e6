#pragma once

#include "core/stats/Fit.h"

#include <Eigen/Core>

namespace pairmark::stats {

/// Returns the value at the first argument, and writes the gradient to the second.
using Objective = std::function<double(const Eigen::VectorXd&, Eigen::VectorXd&)>;

struct Minimum {
    Eigen::VectorXd point;
    int iterations = 0;
    bool converged = false;
};

/// Limited-memory BFGS (Nocedal and Wright, Numerical Optimization, algorithm
/// 7.5). It stops when the value stops falling, not when the gradient vanishes, because at a kink
/// the gradient never does.
///
/// The paper's objective has many local minima, and the path decides which is found. So the
/// constants are those of the usual implementation, L-BFGS-B, which others will use to check our
/// results.
Minimum minimise(const Objective& objective, Eigen::VectorXd start, const StopCheck& shouldStop);

} // namespace pairmark::stats
