#include "core/stats/Regression.h"

#include "core/stats/Contrasts.h"
#include "core/stats/Matrices.h"

#include <Eigen/Cholesky>

#include <map>
#include <numeric>

namespace pairmark::stats {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int maxRegressionSteps = 200;
constexpr int folds = 10;
/// Keeps the weights finite when a predictor separates the outcomes perfectly.
constexpr double minPrecision = 0.05;

VectorXd vectorOf(const std::vector<double>& values)
{
    return VectorXd::Map(values.data(), std::ssize(values));
}

/// Each column's mean, or 0, and its root mean square about that.
struct Standard {
    VectorXd centres;
    VectorXd scales;

    Standard(const MatrixXd& columns, bool isCentred)
        : centres(isCentred ? VectorXd(columns.colwise().mean()) : VectorXd::Zero(columns.cols()))
        , scales((columns.rowwise() - centres.transpose()).colwise().norm()
                 / std::sqrt(columns.rows()))
    {
        scales = (scales.array() > 1e-12).select(scales, 1);
    }

    MatrixXd apply(const MatrixXd& columns) const
    {
        return (columns.rowwise() - centres.transpose()) * scales.cwiseInverse().asDiagonal();
    }
};

struct Posterior {
    VectorXd mean;
    MatrixXd covariance;
    VectorXd slopes; ///< Of each observation's log-likelihood, by its prediction.
};

/// Newton's method, with the prior and the noise re-estimated at each step. Any column of `design`
/// past the first `weights` is the intercept's.
Posterior solve(const MatrixXd& design, const VectorXd& outcomes, Index weights, bool isBinary)
{
    const Index size = design.cols();
    Posterior posterior{VectorXd::Zero(size)};
    VectorXd prior = VectorXd::Constant(size, 0.05);
    double precision = 1;
    double sharpness = 1; // Of the noise in a numeric outcome.
    for (int iteration = 0; iteration < maxRegressionSteps; ++iteration) {
        prior.head(weights).setConstant(precision);
        const ArrayXd predicted = design * posterior.mean;
        const ArrayXd chances = predicted.unaryExpr(&logistic);
        const VectorXd stiffness = isBinary ? ArrayXd(chances * (1 - chances))
                                            : ArrayXd::Constant(design.rows(), sharpness);
        posterior.slopes = isBinary ? ArrayXd(outcomes.array() - chances)
                                    : ArrayXd(sharpness * (outcomes.array() - predicted));
        const MatrixXd curvature =
            design.transpose() * stiffness.asDiagonal() * design + MatrixXd(prior.asDiagonal());
        posterior.covariance = curvature.llt().solve(MatrixXd::Identity(size, size));
        const VectorXd step =
            posterior.covariance
            * (design.transpose() * posterior.slopes - prior.cwiseProduct(posterior.mean));
        posterior.mean += step / std::max(1.0, step.lpNorm<Eigen::Infinity>());
        if (iteration > 2 && step.norm() < 1e-5) {
            break;
        }
        // The prior on the prior is worth one weight of 0.5.
        const double determined =
            double(weights) - precision * posterior.covariance.diagonal().head(weights).sum();
        precision = std::max(
            minPrecision, (determined + 1) / (posterior.mean.head(weights).squaredNorm() + 0.25));
        sharpness = std::max(1.0, double(design.rows() - size + weights) - determined)
                    / ((outcomes - design * posterior.mean).squaredNorm() + 1e-6);
    }
    return posterior;
}

/// By how much the variances grow because observations share items: the mean ratio of the sandwich
/// estimate for dyads to the plain one.
double designEffect(const MatrixXd& design, const Posterior& posterior,
                    const std::vector<Pair>& items)
{
    const MatrixXd gradients = posterior.slopes.asDiagonal() * design;
    const auto size = [&](const VectorXd& gradient) {
        return gradient.dot(posterior.covariance * gradient);
    };
    std::map<int, VectorXd> sums;
    double alone = 0;
    for (Index row = 0; const auto [first, second] : items) {
        for (const int item : {first, second}) {
            sums.try_emplace(item, VectorXd::Zero(design.cols())).first->second +=
                gradients.row(row).transpose();
        }
        alone += size(gradients.row(row++));
    }
    double together = -alone;
    for (const auto& [item, sum] : sums) {
        together += size(sum);
    }
    return alone > 0 ? std::max(1.0, together / alone) : 1;
}

/// Errors in the predictors flatten a logistic curve by softening(). This undoes that, and carries
/// the weights' covariance along.
void undoSoftening(VectorXd& weights, MatrixXd& covariance, const VectorXd& noise)
{
    const VectorXd pull = std::numbers::pi / 8 * noise.cwiseProduct(weights);
    const double stretch = 1 / std::sqrt(std::max(0.4, 1 - pull.dot(weights)));
    const MatrixXd jacobian = stretch * MatrixXd::Identity(weights.size(), weights.size())
                              + std::pow(stretch, 3) * weights * pull.transpose();
    covariance = jacobian * covariance * jacobian.transpose();
    weights *= stretch;
}

/// Each observation's fold. Groups are dealt out in a fixed random order.
std::vector<int> foldsOf(const Observations& observations)
{
    std::vector<int> groups = observations.groups;
    if (groups.empty()) {
        groups.resize(observations.outcomes.size());
        std::ranges::iota(groups, 0);
    }
    std::vector<int> order(std::ranges::max(groups) + 1);
    std::ranges::iota(order, 0);
    Random(1).shuffle(order);
    std::ranges::transform(groups, groups.begin(), [&](int group) { return order[group] % folds; });
    return groups;
}

} // namespace

double Regression::predict(const std::vector<double>& row) const
{
    return std::inner_product(
        row.begin(), row.end(), weights.begin(), intercept, std::plus(),
        [](double value, const Estimate& weight) { return value * weight.value; });
}

Regression regress(const Observations& observations)
{
    const MatrixXd predictors = toEigen(observations.predictors);
    const VectorXd outcomes = vectorOf(observations.outcomes);
    const Index count = predictors.cols();
    const Standard x(predictors, observations.hasIntercept);
    const Standard y(observations.isBinary ? VectorXd::Zero(1) : outcomes,
                     observations.hasIntercept);
    MatrixXd design =
        MatrixXd::Ones(predictors.rows(), count + (observations.hasIntercept ? 1 : 0));
    design.leftCols(count) = x.apply(predictors);
    const Posterior posterior = solve(design, y.apply(outcomes), count, observations.isBinary);

    const VectorXd units = y.scales[0] * x.scales.cwiseInverse();
    VectorXd weights = units.cwiseProduct(posterior.mean.head(count));
    MatrixXd covariance =
        units.asDiagonal() * posterior.covariance.topLeftCorner(count, count) * units.asDiagonal();
    covariance *= designEffect(design, posterior, observations.items);
    Regression regression{
        .intercept = y.centres[0] + y.scales[0] * posterior.mean.tail(design.cols() - count).sum()
                     - weights.dot(x.centres)};
    if (observations.isBinary && !observations.noise.empty()) {
        undoSoftening(weights, covariance, vectorOf(observations.noise));
    }
    for (Index column = 0; column < count; ++column) {
        regression.weights.push_back({weights[column], std::sqrt(covariance(column, column))});
    }
    regression.covariance = fromEigen(covariance);
    return regression;
}

Estimate crossValidate(const Observations& observations)
{
    const std::vector<int> foldOf = foldsOf(observations);
    const ArrayXd outcomes = vectorOf(observations.outcomes);
    const Index count = outcomes.size();
    ArrayXd predicted = ArrayXd::Zero(count);
    for (int fold = 0; fold < folds; ++fold) {
        Observations training{.isBinary = observations.isBinary,
                              .hasIntercept = observations.hasIntercept};
        for (Index row = 0; row < count; ++row) {
            if (foldOf[row] != fold) {
                training.add(observations.predictors[row], outcomes[row]);
            }
        }
        if (training.outcomes.empty()) {
            return {};
        }
        const Regression model = regress(training);
        for (Index row = 0; row < count; ++row) {
            predicted[row] =
                foldOf[row] == fold ? model.predict(observations.predictors[row]) : predicted[row];
        }
    }
    if (observations.isBinary) {
        // An even chance earns half a hit.
        return proportion(((predicted.sign() * (2 * outcomes - 1) + 1) / 2).sum(), double(count));
    }
    const ArrayXd missed = (outcomes - predicted).square();
    const ArrayXd spread = (outcomes - outcomes.mean()).square();
    const double ratio = missed.sum() / spread.sum();
    return {1 - ratio, (missed - ratio * spread).matrix().norm() / spread.sum()};
}

std::vector<Estimate> sharesOf(const Regression& regression, const Matrix& predictors)
{
    const MatrixXd columns = toEigen(predictors);
    const MatrixXd centred = columns.rowwise() - columns.colwise().mean();
    const MatrixXd scatter = centred.transpose() * centred;
    const VectorXd weights = VectorXd::NullaryExpr(
        columns.cols(), [&](Index each) { return regression.weights[each].value; });
    const VectorXd links = scatter * weights;
    const double total = std::max(weights.dot(links), 1e-300);
    const VectorXd values = weights.cwiseProduct(links) / total;
    // The delta method.
    const MatrixXd jacobian = (MatrixXd(links.asDiagonal()) + weights.asDiagonal() * scatter
                               - 2 * values * links.transpose())
                              / total;
    const VectorXd variances =
        (jacobian * toEigen(regression.covariance) * jacobian.transpose()).diagonal();
    std::vector<Estimate> shares(values.size());
    for (Index each = 0; each < values.size(); ++each) {
        shares[each] = {values[each], std::sqrt(std::max(0.0, variances[each]))};
    }
    return shares;
}

Estimate proportion(double hits, double count)
{
    if (count <= 0) {
        return {};
    }
    const auto [low, high] = wilsonInterval({hits, count});
    const double rate = hits / count;
    return {rate, std::max(rate - low, high - rate) / Estimate{0, 1}.margin()};
}

} // namespace pairmark::stats
