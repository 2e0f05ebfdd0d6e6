#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

namespace pairmark::stats {

struct PaperOptions {
    double ridge = 0.1; ///< λ, which must be positive.
    int threads = 0;    ///< 0: one per core.
    StopCheck shouldStop;
};

/// The published estimator: penalised maximum likelihood, with standard errors from the expected
/// information. Its reliability is (V − ν) / V, where V is the variance of the fitted scores and ν
/// their mean estimation variance, cut off at 0.
Fit fitPaper(const Evidence& evidence, const PaperOptions& options = {});

} // namespace pairmark::stats
