#pragma once

#include "core/stats/ChoiceModel.h"
#include "core/stats/RankingModel.h"

#include <functional>
#include <limits>
#include <optional>

namespace pairmark::stats {

inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
inline constexpr double usableReliability = 0.5;
inline constexpr double strongReliability = 0.8;

/// By rows, so that only this folder needs Eigen.
using Matrix = std::vector<std::vector<double>>;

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
    /// All the scores may be too wide or too narrow together. Each one's variance includes this
    /// times its square.
    double scaleVariance = 0;

    bool beatsChance = true; ///< Whether its own verdicts show that the items differ.
    double luck = 0; ///< Times another feature's: how one call's errors on the two correlate.
    std::vector<ChoiceModel> models;                        ///< One per judge.
    std::vector<std::optional<RankingModel>> rankingModels; ///< One per judge that ranked on it.
    std::vector<Estimate>
        clarityBiases; ///< One per judge; unknown unless it gave margins that can be trusted.
    std::vector<Estimate>
        positionBiases; ///< One per judge; unknown where it is the judge's usual one.
};

struct Fit {
    std::vector<FeatureFit> features;
    std::vector<Estimate> positionBiases; ///< One per judge.
    Matrix covariance;                    ///< Of the features' true scores.
    Matrix errorCorrelations;             ///< Between one item's scores.
    double sharedScaleVariance = 0; ///< The part of the features' scaleVariance that they share.
    int iterations = 0;
    bool converged = false; ///< If not, the estimates are the last iterate's.
};

/// Asked once an iteration; true ends the fit unconverged.
using StopCheck = std::function<bool()>;

} // namespace pairmark::stats
