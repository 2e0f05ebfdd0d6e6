#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

namespace pairmark::stats {

/// What a linear model is fitted to.
struct Observations {
    Matrix predictors; ///< A row for each observation.
    std::vector<double> outcomes;
    bool isBinary = false; ///< If so, the outcomes are 0 or 1 and the model is logistic.
    bool hasIntercept = true;
    /// For predictors that are estimates, the mean variance of each one's error. Otherwise empty.
    std::vector<double> noise;
    /// For observations about two items, which: those that share one err together. Otherwise empty.
    std::vector<Pair> items;
    /// Observations with the same number are held out together. Empty if all are unrelated.
    std::vector<int> groups;

    void add(std::vector<double> row, double outcome)
    {
        predictors.push_back(std::move(row));
        outcomes.push_back(outcome);
    }
};

struct Regression {
    std::vector<Estimate> weights; ///< For one unit of each predictor.
    double intercept = 0;
    Matrix covariance; ///< Of the weights.

    /// The expected outcome, or its log-odds.
    double predict(const std::vector<double>& row) const;
};

/// Ridge regression, linear or logistic. The weights of the standardised predictors share a normal
/// prior whose width is learned from the data (MacKay, 1992), so there is nothing to tune.
Regression regress(const Observations& observations);

/// How well the model does on observations that it was not fitted to: the share that it gets right,
/// or for numbers the share of their variance that it explains.
Estimate crossValidate(const Observations& observations);

/// Each predictor's part in the variance of the prediction η, wₖ·cov(xₖ, η) / var(η) (Pratt, 1987).
/// They add up to 1. One is negative where a predictor works against the others.
std::vector<Estimate> sharesOf(const Regression& regression, const Matrix& predictors);

/// A share whose interval just covers Wilson's, which holds near 0 and 1 too.
Estimate proportion(double hits, double count);

} // namespace pairmark::stats
