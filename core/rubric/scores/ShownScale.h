#pragma once

#include "core/stats/Fit.h"

#include <QString>

namespace pairmark {

struct Results;

inline constexpr double shownAverage = 500;

/// How people see scores: 500 for the average, and 100 for each SD of the pile. That reads the same
/// however consistent the judge is, and cannot be mistaken for a mark or a percentage.
struct ShownScale {

    double perLogit = 50;
    /// False for a scale that release 0.1.0 froze, which keeps its 50 points to the logit.
    bool isStandard = false;

    /// The SD is the overall score's or, if that is a mean, its features'. It gets fewer points
    /// where
    /// that is needed to keep every score from 0 to 1,000.
    static ShownScale standardFor(const Results& results);

    /// A late item that lies beyond the ends of a standard scale is shown at them.
    stats::Estimate of(const stats::Estimate& logits) const;
    double logitOf(double shownScore) const { return (shownScore - shownAverage) / perLogit; }
};

/// Such as "560", from a score that is on its ShownScale. Empty if it is unknown.
QString scoreText(double shownScore);

/// Such as "560 ± 40", with the half-width of the 95% interval.
QString scoreText(const stats::Estimate& shownScore);

} // namespace pairmark
