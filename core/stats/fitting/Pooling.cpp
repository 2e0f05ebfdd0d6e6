#include "core/stats/fitting/Pooling.h"

#include "core/stats/Parallel.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace pairmark::stats {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// No feature is ever taken to be wholly predictable from the others.
constexpr double minEigenvalue = 0.1;
/// The correlations are used as if exact, so they are understated a little.
constexpr double caution = 0.95;
constexpr int itemsPerTask = 256;

MatrixXd withEigenvalues(const MatrixXd& matrix, const std::function<double(double)>& change)
{
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(matrix);
    const VectorXd values = solver.eigenvalues().unaryExpr(change);
    return solver.eigenvectors() * values.asDiagonal() * solver.eigenvectors().transpose();
}

MatrixXd inverseOf(const MatrixXd& matrix)
{
    return matrix.llt().solve(MatrixXd::Identity(matrix.rows(), matrix.cols()));
}

MatrixXd withUnitDiagonal(const MatrixXd& matrix)
{
    const VectorXd scale = matrix.diagonal().cwiseMax(1e-30).cwiseSqrt().cwiseInverse();
    MatrixXd scaled = scale.asDiagonal() * matrix * scale.asDiagonal();
    scaled.diagonal().setOnes();
    return scaled;
}

/// What is left of an eigenvalue of a whitened sample covariance once chance is taken out, where
/// `ratio` is features over items. Chance alone spreads the eigenvalues over about (1 ± √ratio)²,
/// so those count as 1. The rest get Donoho, Gavish and Johnstone's (2018) shrinkage for Frobenius
/// loss.
double shrunk(double eigenvalue, double ratio)
{
    const double reach = 1.15 * std::sqrt(ratio); // With a margin for small samples.
    if (eigenvalue < (1 + reach) * (1 + reach)
        && (reach >= 1 || eigenvalue > (1 - reach) * (1 - reach))) {
        return 1;
    }
    const double half = (eigenvalue + 1 - ratio) / 2;
    const double excess =
        half - 1 + std::copysign(std::sqrt(half * half - eigenvalue), eigenvalue - 1);
    const double alignment = (1 - ratio / (excess * excess)) / (1 + ratio / excess);
    return 1 + excess * std::clamp(alignment, 0.0, 1.0);
}

/// One correlation between all features. Each is worded so that more of it is better, so this
/// direction is known beforehand, and a small pile can show it where it can show no other.
MatrixXd evenCorrelations(const MatrixXd& sample, const MatrixXd& byLuck, double ratio)
{
    const auto size = double(sample.rows());
    const double excess = sample.sum() - size - byLuck.sum();
    const double byChance = 1.3 * (size + byLuck.sum()) * std::sqrt(2 * ratio / size);
    const double kept = excess > byChance ? excess - byChance * byChance / excess : 0;
    MatrixXd even =
        MatrixXd::Constant(sample.rows(), sample.rows(), kept / std::max(size * (size - 1), 1.0));
    even.diagonal().setOnes();
    return even;
}

/// Takes chance and shared luck out of a sample correlation matrix. As in factor analysis, it is
/// first whitened by what is not common: each feature's unique variance, which is found by turns
/// with the common factors, and the luck.
MatrixXd denoised(const MatrixXd& sample, const MatrixXd& byLuck, double ratio)
{
    VectorXd unique = VectorXd::Ones(sample.rows());
    const auto rebuilt = [&](const std::function<double(double)>& change) -> MatrixXd {
        const MatrixXd root =
            withEigenvalues(MatrixXd(unique.asDiagonal()) + byLuck, [](double value) {
                return std::sqrt(std::max(value, minEigenvalue / 4));
            });
        const MatrixXd whitener = inverseOf(root);
        return root * withEigenvalues(whitener * sample * whitener, change) * root;
    };
    for (int round = 0; round < 8; ++round) {
        const MatrixXd common =
            rebuilt([&](double value) { return value > 1 ? shrunk(value, ratio) - 1 : 0; });
        if (common.isZero()) {
            return evenCorrelations(sample, byLuck, ratio);
        }
        unique = (1 - common.diagonal().array()).max(minEigenvalue);
    }
    return withUnitDiagonal(rebuilt([&](double value) { return shrunk(value, ratio); }) - byLuck);
}

/// Inverts Σ⁻¹ + Λ for a lane of items at once, through its Cholesky factor L. Λ is the precision
/// of what the verdicts say. With w their precision on one feature and a its luck, that is
///
///     Λ = diag(w / (1 − a²)) − g·gᵀ / (1 + Σ a² / (1 − a²)),   g = √w·a / (1 − a²)
class LanePooler {
public:
    LanePooler(const Eigen::MatrixXf& priorPrecision, const Eigen::VectorXf& luck)
        : m_prior(priorPrecision)
        , m_luck(luck)
        , m_size(int(priorPrecision.rows()))
        , m_triangle(std::size_t(m_size) * m_size)
        , m_precision(m_size)
        , m_shift(m_size)
        , m_solved(m_size)
        , m_diagonal(m_size)
        , m_common(m_size)
        , m_jointShift(m_size)
    {}

    void pool(std::vector<FeatureGraph>& graphs, int firstItem, int count)
    {
        for (int feature = 0; feature < m_size; ++feature) {
            for (int lane = 0; lane < laneCount; ++lane) {
                const Message own =
                    graphs[feature].beliefs[firstItem + std::min(lane, count - 1)].own;
                m_precision[feature][lane] = std::max(own.precision, 0.0F);
                m_shift[feature][lane] = own.shift;
            }
        }
        allowForLuck();
        invertFactor();
        for (int row = 0; row < m_size; ++row) {
            m_solved[row] = dot(&at(row, 0), m_jointShift.data(), row + 1);
        }
        for (int feature = 0; feature < m_size; ++feature) {
            Lanes mean = Lanes::Zero();
            Lanes variance = Lanes::Zero();
            for (int row = feature; row < m_size; ++row) {
                mean += at(row, feature) * m_solved[row];
                variance += at(row, feature).square();
            }
            const Lanes precision = (variance.inverse() - m_precision[feature]).max(1e-3F);
            const Lanes shift = mean * (precision + m_precision[feature]) - m_shift[feature];
            for (int lane = 0; lane < count; ++lane) {
                graphs[feature].beliefs[firstItem + lane].prior = {precision[lane], shift[lane]};
            }
        }
    }

private:
    Lanes& at(int i, int j) { return m_triangle[i * m_size + j]; }

    static Lanes dot(const Lanes* one, const Lanes* other, int count)
    {
        Lanes sum = Lanes::Zero();
        for (int index = 0; index < count; ++index) {
            sum += one[index] * other[index];
        }
        return sum;
    }

    void allowForLuck()
    {
        Lanes total = Lanes::Ones();
        Lanes seen = Lanes::Zero();
        for (int feature = 0; feature < m_size; ++feature) {
            // Verdicts that say next to nothing have no part in it.
            const Lanes& precision = m_precision[feature];
            const Lanes perRoot =
                m_luck[feature] * (precision + 0.1F * m_prior(feature, feature)).rsqrt();
            const Lanes own = (1 - perRoot.square() * precision).inverse();
            m_diagonal[feature] = precision * own;
            m_common[feature] = precision * perRoot * own;
            m_jointShift[feature] = m_shift[feature] * own;
            total += own - 1;
            seen += m_jointShift[feature] * perRoot;
        }
        const Lanes scale = total.rsqrt();
        for (int feature = 0; feature < m_size; ++feature) {
            m_common[feature] *= scale;
            m_jointShift[feature] -= m_common[feature] * seen * scale;
        }
    }

    Lanes entry(int row, int column) const
    {
        return m_prior(row, column) - m_common[row] * m_common[column];
    }

    /// Leaves L⁻¹ in the lower triangle, and its transpose in the upper.
    void invertFactor()
    {
        // L, with the reciprocals on its diagonal.
        for (int row = 0; row < m_size; ++row) {
            for (int column = 0; column < row; ++column) {
                at(row, column) = (entry(row, column) - dot(&at(row, 0), &at(column, 0), column))
                                  * at(column, column);
            }
            at(row, row) = (entry(row, row) + m_diagonal[row] - dot(&at(row, 0), &at(row, 0), row))
                               .sqrt()
                               .inverse();
        }
        for (int row = 1; row < m_size; ++row) {
            for (int column = 0; column < row; ++column) {
                at(row, column) = at(column, row) =
                    -dot(&at(row, column), &at(column, column), row - column) * at(row, row);
            }
        }
    }

    const Eigen::MatrixXf& m_prior;
    const Eigen::VectorXf& m_luck;
    int m_size;
    std::vector<Lanes> m_triangle;
    std::vector<Lanes> m_precision;
    std::vector<Lanes> m_shift;
    std::vector<Lanes> m_solved;
    std::vector<Lanes> m_diagonal; ///< This and the next make up Λ.
    std::vector<Lanes> m_common;
    std::vector<Lanes> m_jointShift;
};

} // namespace

MatrixXd supportedCorrelations(const std::vector<FeatureGraph>& graphs, const VectorXd& isPooled,
                               const VectorXd& luck)
{
    const auto features = Eigen::Index(graphs.size());
    const auto items = Eigen::Index(graphs.front().beliefs.size()) - 1;
    // Each estimate in units of its prior's SD, and the share of the truth that it carries.
    MatrixXd means(items, features);
    MatrixXd shares(items, features);
    for (Eigen::Index feature = 0; feature < features; ++feature) {
        for (Eigen::Index item = 0; item < items; ++item) {
            const Belief& belief = graphs[feature].beliefs[item];
            means(item, feature) = belief.mean() * std::sqrt(belief.prior.precision);
            // Rounding would leave a trace of a share where there is none, and the item would
            // count.
            shares(item, feature) =
                graphs[feature].isAsked(int(item))
                    ? std::max(0.0F, 1 - belief.variance() * belief.prior.precision)
                    : 0;
        }
    }
    const auto measured = double((shares.rowwise().sum().array() > 0).count());
    // An estimate's error has the variance share·(1 − share), and luck is in all of an item's.
    const MatrixXd lucky =
        (shares.array() * (1 - shares.array())).sqrt().matrix() * luck.asDiagonal();
    const MatrixXd products = means.transpose() * means;
    const VectorXd scale = products.diagonal()
                               .cwiseMax(shares.colwise().sum().transpose())
                               .cwiseMax(1e-9)
                               .cwiseSqrt()
                               .cwiseInverse();
    MatrixXd byLuck = scale.asDiagonal() * (lucky.transpose() * lucky) * scale.asDiagonal();
    byLuck.diagonal().setZero();
    const double ratio = double(features) / std::max(measured - 1, 1.0);
    MatrixXd correlations = denoised(withUnitDiagonal(products), byLuck, ratio);
    if (correlations.isIdentity(1e-6)) {
        return MatrixXd::Identity(features, features);
    }

    // Errors weaken the correlation of two estimates: E[m₁·m₂] = share₁·share₂·ρ.
    const VectorXd norms = shares.colwise().sum().cwiseSqrt();
    const MatrixXd overlap = (shares.transpose() * shares).cwiseMax(1e-9);
    const VectorXd weights = norms.cwiseProduct(isPooled);
    correlations =
        caution
        * (weights.asDiagonal() * correlations * weights.asDiagonal()).cwiseQuotient(overlap);
    correlations = correlations.cwiseMax(-1).cwiseMin(1);
    correlations.diagonal().setOnes();
    return withUnitDiagonal(
        withEigenvalues(correlations, [](double value) { return std::max(value, minEigenvalue); }));
}

void pool(std::vector<FeatureGraph>& graphs, int itemCount, const Kinship& kinship, int threads)
{
    const MatrixXd& covariance = kinship.covariance;
    if (covariance.isDiagonal() && kinship.luck.isZero()) {
        for (Eigen::Index feature = 0; feature < covariance.rows(); ++feature) {
            const Message prior = Message::of(0, covariance(feature, feature));
            std::for_each_n(graphs[feature].beliefs.begin(), itemCount,
                            [&](Belief& belief) { belief.prior = prior; });
        }
        return;
    }
    const Eigen::MatrixXf precision = inverseOf(covariance).cast<float>();
    const Eigen::VectorXf luck = kinship.luck.cast<float>();
    parallelFor((itemCount + itemsPerTask - 1) / itemsPerTask, threads, [&](int task) {
        LanePooler pooler(precision, luck);
        const int end = std::min(itemCount, (task + 1) * itemsPerTask);
        for (int item = task * itemsPerTask; item < end; item += laneCount) {
            pooler.pool(graphs, item, std::min(laneCount, end - item));
        }
    });
}

MatrixXd errorCorrelations(const std::vector<FeatureGraph>& graphs, int itemCount,
                           const Kinship& kinship)
{
    VectorXd roots(graphs.size());
    for (Eigen::Index feature = 0; feature < roots.size(); ++feature) {
        double sum = 0;
        double asked = 0;
        for (int item = 0; item < itemCount; ++item) {
            sum += std::max(0.0F, graphs[feature].beliefs[item].own.precision);
            asked += graphs[feature].isAsked(item) ? 1 : 0;
        }
        roots[feature] = std::sqrt(sum / std::max(asked, 1.0));
    }
    const VectorXd luck = (roots.array() > 0).select(kinship.luck, 0);
    MatrixXd errors = luck * luck.transpose();
    errors.diagonal().setOnes();
    return withUnitDiagonal(
        inverseOf(inverseOf(kinship.covariance)
                  + roots.asDiagonal() * inverseOf(errors) * roots.asDiagonal()));
}

} // namespace pairmark::stats
