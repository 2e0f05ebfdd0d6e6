#pragma once

#include "core/stats/Order.h"

namespace pairmark::stats {

/// How one item fared in one call that named any winner.
struct Showing {
    Call call;
    int item = 0;
    double surprise = 0; ///< Its wins less its losses, less what its place alone would bring.
};

/// In order of call, and then of place.
std::vector<Showing> showingsOf(const Evidence& evidence, int feature);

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
    /// False until some item has verdicts from two calls.
    bool isTestable() const { return m_mean > 0; }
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
