#include "core/stats/Clusters.h"

#include "core/stats/Random.h"

#include <Eigen/Core>

#include <algorithm>
#include <utility>

namespace pairmark::stats {
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr int maxReassignments = 12;

/// Each is drawn with a chance in proportion to its weighted distance from those before it.
MatrixXf firstCentres(const MatrixXf& points, const VectorXf& weights, int count, Random& random)
{
    MatrixXf centres(points.rows(), count);
    VectorXf distances = VectorXf::Constant(points.cols(), 2);
    for (int centre = 0; centre < count; ++centre) {
        double left = random.uniform() * distances.dot(weights);
        Eigen::Index point = 0;
        for (; point + 1 < points.cols() && left >= distances[point] * weights[point]; ++point) {
            left -= distances[point] * weights[point];
        }
        centres.col(centre) = points.col(point);
        distances = distances.cwiseMin(
            (1 - (points.transpose() * points.col(point)).array()).max(0).matrix());
    }
    return centres;
}

} // namespace

std::vector<std::vector<int>> clusterByDirection(const std::vector<std::vector<float>>& vectors,
                                                 const std::vector<double>& weights,
                                                 int clusterCount, std::uint64_t seed)
{
    const int count = int(vectors.size());
    if (count == 0) {
        return {};
    }
    MatrixXf points(vectors.front().size(), count);
    for (int point = 0; point < count; ++point) {
        points.col(point) = VectorXf::Map(vectors[point].data(), points.rows()).normalized();
    }
    const VectorXf masses = Eigen::VectorXd::Map(weights.data(), count).cast<float>();
    Random random(seed);
    MatrixXf centres = firstCentres(points, masses, std::min(clusterCount, count), random);

    std::vector<int> homes(count, -1);
    std::vector<float> closeness(count);
    bool hasMoved = true;
    for (int iteration = 0; iteration < maxReassignments && std::exchange(hasMoved, false);
         ++iteration) {
        const MatrixXf cosines = centres.transpose() * points;
        centres.setZero();
        for (int point = 0; point < count; ++point) {
            const int before = homes[point];
            closeness[point] = cosines.col(point).maxCoeff(&homes[point]);
            hasMoved = hasMoved || homes[point] != before;
            centres.col(homes[point]) += masses[point] * points.col(point);
        }
        for (auto centre : centres.colwise()) {
            centre.normalize();
        }
    }

    std::vector<std::vector<int>> clusters(centres.cols());
    for (int point = 0; point < count; ++point) {
        clusters[homes[point]].push_back(point);
    }
    std::erase(clusters, std::vector<int>());
    for (std::vector<int>& members : clusters) {
        std::ranges::stable_sort(members, std::greater(),
                                 [&](int point) { return closeness[point]; });
    }
    return clusters;
}

} // namespace pairmark::stats
