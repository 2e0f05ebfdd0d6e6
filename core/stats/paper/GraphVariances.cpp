#include "core/stats/paper/GraphVariances.h"

#include <Eigen/Cholesky>

#include <array>

namespace pairmark::stats {

std::vector<double> exactVariances(int itemCount, const std::vector<Pair>& pairs,
                                   const std::vector<double>& weights, double ridge)
{
    using Eigen::MatrixXd;
    MatrixXd information = ridge * MatrixXd::Identity(itemCount, itemCount);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto [first, second] = pairs[index];
        information(first, first) += weights[index];
        information(second, second) += weights[index];
        information(first, second) -= weights[index];
        information(second, first) -= weights[index];
    }
    // With information = L·Lᵀ, the inverse's diagonal holds the squared column norms of L⁻¹.
    const MatrixXd root =
        information.llt().matrixL().solve(MatrixXd::Identity(itemCount, itemCount));
    // Scores are centred, so the variance of their common shift does not count.
    const auto compared = (information.diagonal().array() > ridge).count();
    const double shiftVariance = compared > 0 ? 1 / (double(compared) * ridge) : 0;
    std::vector<double> variances(itemCount);
    for (int item = 0; item < itemCount; ++item) {
        variances[item] = root.col(item).squaredNorm() - shiftVariance;
    }
    return variances;
}

std::vector<double> propagatedVariances(int itemCount, const std::vector<Pair>& pairs,
                                        const std::vector<double>& weights, double ridge)
{
    constexpr int sweeps = 20;
    std::vector<double> precision(itemCount, ridge);
    // What each pair adds to the precision of its first and of its second item.
    std::vector<std::array<double, 2>> messages(pairs.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const auto [first, second] = pairs[index];
            auto& [toFirst, toSecond] = messages[index];
            const double firstRest = precision[first] - toFirst;
            const double secondRest = precision[second] - toSecond;
            toFirst = weights[index] * secondRest / (weights[index] + secondRest);
            toSecond = weights[index] * firstRest / (weights[index] + firstRest);
            precision[first] = firstRest + toFirst;
            precision[second] = secondRest + toSecond;
        }
    }
    for (double& value : precision) {
        value = 1 / value;
    }
    return precision;
}

} // namespace pairmark::stats
