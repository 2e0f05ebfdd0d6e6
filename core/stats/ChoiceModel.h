#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Random.h"

#include <cmath>

namespace pairmark::stats {

inline double logistic(double x)
{
    return 1 / (1 + std::exp(-x));
}

/// Uncertainty about x flattens σ(x): its mean is close to σ(mean·√softening) (MacKay, 1992).
inline double softening(double variance)
{
    return 1 / (1 + std::numbers::pi / 8 * variance);
}

/// How a judge answers about one feature, after Arnaudo, Bennouna and Martin (arXiv 2610.38082).
/// With Δ the first item's score minus the second's, and σ the logistic function:
///
///     P(cited)                  = σ(|Δ| + γ)
///     P(first stronger | cited) = σ(Δ + β)
///
/// A forced question has only the second line, which is the Bradley–Terry model. Our own addition:
/// where the judge may call a win clear, it does so as it would cite, with a readiness of its own:
///
///     P(clear)                  = σ(|Δ| + κ)
struct ChoiceModel {
    double citationBias = 0; ///< γ: how readily the feature is cited.
    double positionBias = 0; ///< β: the advantage of being shown first.
    double clarityBias = 0;  ///< κ: how readily a win is called clear.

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

/// A verdict's probability, and the derivatives of its logarithm.
template <typename Number>
struct Likelihood {
    Number probability;
    Number citationSlope; ///< By γ or κ, and so by |Δ|.
    Number positionSlope; ///< By β, and so by Δ.
};

/// The likelihood that both estimators use, for one number or for a vector of them. It takes the
/// odds exp(|Δ| + γ or κ) and exp(Δ + β), which a caller can often get without an exponential.
template <typename Number>
[[gnu::always_inline]] inline Likelihood<Number>
likelihoodOf(Verdict verdict, const Number& citeOdds, const Number& firstOdds)
{
    const int won = direction(verdict);
    Likelihood<Number> result{Number(1.0F), Number(0.0F), Number(0.0F)};
    if (isOpen(verdict) || hasMargin(verdict)) {
        const Number silent = 1.0F / (1.0F + citeOdds);
        const Number cited = citeOdds * silent;
        result.probability = isRemarked(verdict) ? cited : silent;
        result.citationSlope = isRemarked(verdict) ? silent : Number(-cited);
    }
    if (won != 0) {
        const Number second = 1.0F / (1.0F + firstOdds);
        const Number first = firstOdds * second;
        result.probability *= won > 0 ? first : second;
        result.positionSlope = won > 0 ? second : Number(-first);
    }
    return result;
}

} // namespace pairmark::stats
