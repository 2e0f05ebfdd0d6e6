#pragma once

#include <functional>
#include <vector>

namespace pairmark::stats {

/// A text, with the candidates that it is described by, in the order in which they were chosen.
struct Description {
    int text = 0;
    std::vector<int> candidates;
};

struct GreedyProblem {
    int textCount = 0;
    std::vector<std::vector<int>> textsOf; ///< For each candidate, the texts that it is true of.
    int wanted = 0;
    bool isExhaustive = false;
    /// Positive, and costly. `step` counts from 0. It is never asked the same thing twice.
    std::function<std::vector<double>(const std::vector<Description>&, int step)> perplexities;
};

struct GreedyChoice {
    std::vector<int> chosen;
    std::vector<double> curve; ///< The mean perplexity with none of them, and then after each.
};

/// Adds the candidate that lowers the mean perplexity most, until there are enough or none lowers
/// it (Bravansky et al., arXiv 2502.17541). A text keeps its values until a candidate that is true
/// of it is chosen.
///
/// Unless it is exhaustive, the candidates race. Each has an optimistic estimate of its gain, from
/// the few texts that it has been tried on, at this step or an earlier one. The leader is tried on
/// a few more, until one leads with its exact gain. So the curve is exact, but a step may miss the
/// best.
GreedyChoice selectGreedily(const GreedyProblem& problem);

} // namespace pairmark::stats
