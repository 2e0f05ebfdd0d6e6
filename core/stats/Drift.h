#pragma once

#include "core/stats/Anchoring.h"

namespace pairmark::stats {

inline constexpr int probeCount = 12;

/// A few pairs of anchors whose verdicts the ruler can foretell: always the same ones, with the
/// stronger anchor first in every other pair.
std::vector<Pair> probePairs(const Ruler& ruler);

/// The judge's verdicts on the probes, against what the ruler foretold. All are shares.
struct Drift {
    double agreement = 0; ///< Of the verdicts that the ruler is confident about.
    double expectedAgreement = 0;
    double firstPicks = 0;
    double expectedFirstPicks = 0;
    bool hasDrifted = false; ///< Whether either gap is both large and beyond chance.
};

/// The evidence's items are the ruler's anchors.
Drift measureDrift(const Ruler& ruler, const Evidence& probes);

} // namespace pairmark::stats
