#pragma once

#include "core/stats/Fit.h"

#include <QString>

namespace pairmark {

/// People see a score as 500 plus 50 for each logit. That is the same in every project and never
/// negative, and it cannot be mistaken for a mark or a percentage.
inline constexpr double shownAverage = 500;
inline constexpr double shownPerLogit = 50;

inline stats::Estimate shown(const stats::Estimate& logits)
{
    return {shownAverage + shownPerLogit * logits.value, shownPerLogit * logits.error};
}

inline double logitOf(double shownScore)
{
    return (shownScore - shownAverage) / shownPerLogit;
}

/// Such as "560". Empty if it is unknown.
QString scoreText(double logit);

/// Such as "560 ± 40", with the half-width of the 95% interval.
QString scoreText(const stats::Estimate& logits);

} // namespace pairmark
