#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

namespace pairmark::stats {

/// The chance that a verdict has nothing to do with its two items.
inline constexpr double usualLapse = 0.01;

/// Late items go without the margins of a judge with more idle ones than this.
inline constexpr double maxIdleShare = 0.15;

struct CalibratedOptions {
    double lapse = usualLapse;
    int threads = 0; ///< 0: one per core. The result does not depend on it.
    StopCheck shouldStop;
};

/// The paper's likelihood with a prior that is learned from the verdicts. Scores are posterior
/// means, and their errors posterior SDs. docs/method.md has the whole account.
Fit fitCalibrated(const Evidence& evidence, const CalibratedOptions& options = {});

} // namespace pairmark::stats
