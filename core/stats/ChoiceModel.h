#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Random.h"

#include <cmath>

namespace pairmark::stats {

inline double logistic(double x)
{
    return 1 / (1 + std::exp(-x));
}

/// How a judge answers about one feature, after Arnaudo, Bennouna and Martin (arXiv 2610.38082).
/// With Δ the first item's score minus the second's, and σ the logistic function:
///
///     P(cited)                  = σ(|Δ| + γ)
///     P(first stronger | cited) = σ(Δ + β)
///
/// A forced question has only the second line, which is the Bradley–Terry model.
struct ChoiceModel {
    double citationBias = 0; ///< γ: how readily the feature is cited.
    double positionBias = 0; ///< β: the advantage of being shown first.

    double citeProbability(double gap) const { return logistic(std::abs(gap) + citationBias); }
    double firstProbability(double gap) const { return logistic(gap + positionBias); }

    Verdict draw(double gap, bool open, Random& random) const
    {
        if (open && !random.chance(citeProbability(gap))) {
            return Verdict::NotCited;
        }
        return winnerVerdict(random.chance(firstProbability(gap)), open);
    }
};

} // namespace pairmark::stats
