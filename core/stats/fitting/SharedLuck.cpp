#include "core/stats/fitting/SharedLuck.h"

#include "core/stats/Parallel.h"

namespace pairmark::stats {
namespace {

/// The share is drawn towards none, by as much as one item that was read twice would.
constexpr double priorWeight = 0.2;

/// About what the other items' errors add, until pooling has made them smaller.
constexpr double fromNeighbours = 0.015;

/// For each reading, how much harder it pulls at its item than its share of all that item's pulls.
Eigen::VectorXf departuresIn(const FeatureGraph& graph, int readings)
{
    const auto weightOf = [](Message message) { return std::max(message.precision, 1e-6F); };
    std::vector<float> weights(graph.beliefs.size());
    graph.forEachReading(
        [&](int, int item, Message message) { weights[item] += weightOf(message); });
    Eigen::VectorXf departures = Eigen::VectorXf::Zero(readings);
    graph.forEachReading([&](int reading, int item, Message message) {
        const Belief& belief = graph.beliefs[item];
        departures[reading] =
            (message.pullAt(belief.mean())
             - belief.own.pullAt(belief.mean()) * weightOf(message) / weights[item])
            * std::sqrt(belief.variance());
    });
    return departures;
}

} // namespace

Eigen::VectorXd sharedLuck(const Evidence& evidence, const std::vector<FeatureGraph>& graphs,
                           int threads)
{
    const auto features = int(graphs.size());
    if (features < 2) {
        return Eigen::VectorXd::Zero(features);
    }
    int readings = 0;
    std::ranges::for_each(evidence.calls(), [&](Call call) { readings += call.size; });
    Eigen::MatrixXf departures(readings, features);
    parallelFor(features, threads, [&](int feature) {
        departures.col(feature) = departuresIn(graphs[feature], readings);
    });

    Eigen::MatrixXd products = (departures.transpose() * departures).cast<double>();

    const Eigen::VectorXd sizes = (products.diagonal().array() + priorWeight).sqrt();
    products.array() /= (sizes * sizes.transpose()).array();
    products.array() -= fromNeighbours;
    products.diagonal().setZero();

    // One factor, by the centroid method.
    const double mean = products.sum() / (features * (features - 1));
    Eigen::VectorXd luck = Eigen::VectorXd::Constant(features, std::sqrt(std::max(mean, 0.0)));
    for (int round = 0; round < 5 && mean > 0; ++round) {
        products.diagonal() = luck.cwiseAbs2();
        luck = (products.rowwise().sum() / std::sqrt(products.sum()))
                   .cwiseMax(0)
                   .cwiseMin(std::sqrt(maxSharedLuck));
    }
    return luck;
}

} // namespace pairmark::stats
