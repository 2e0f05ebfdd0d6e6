#pragma once

#include <cmath>
#include <functional>
#include <limits>
#include <vector>

namespace pairmark::stats {

inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

/// A value with its standard error. An item that was never compared has none, which is not zero.
struct Estimate {
    double value = unknown;
    double error = unknown;

    bool isKnown() const { return !std::isnan(value); }
    /// Half the width of the 95% interval.
    double margin() const { return 1.959964 * error; }
    double low() const { return value - margin(); }
    double high() const { return value + margin(); }
};

struct FeatureFit {
    std::vector<Estimate> scores; ///< One per item, in logits, centred on 0.
    double reliability = 0;       ///< The share of the scores' spread that is signal, from 0 to 1.
    double citationBias = 0;
};

struct Fit {
    std::vector<FeatureFit> features;
    double positionBias = 0;
    int iterations = 0;
    bool converged = false; ///< If not, the estimates are the last iterate's.
};

/// Asked once an iteration; true ends the fit unconverged.
using StopCheck = std::function<bool()>;

} // namespace pairmark::stats
