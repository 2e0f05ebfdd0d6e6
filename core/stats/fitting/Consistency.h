#pragma once

#include "core/stats/Evidence.h"

namespace pairmark::stats {

/// Whether the same items keep winning on a feature, judged from its own verdicts and no model.
///
/// The statistic is T = Σ (an item's wins less its losses)², after allowing for each judge's
/// preference for a position. If all items are equal, T is close to a scaled χ² whose mean and
/// variance follow from who met whom.
class Consistency {
public:
    Consistency(const Evidence& evidence, int feature);

    /// Standard normal if all items are equal.
    double z() const { return normalised(m_statistic); }
    /// Whether chance does this well in under 1% of runs.
    bool beatsChance() const;

    /// How much likelier T is if the scores have this SD than if they are all equal.
    double bayesFactor(double scoreSd) const;

private:
    double normalised(double statistic) const;

    double m_statistic = 0;
    double m_mean = 0;
    double m_variance = 0;
    double m_agreementRoom = 0; ///< How far T would rise if each item's verdicts all agreed.
};

} // namespace pairmark::stats
