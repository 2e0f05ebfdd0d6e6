#include "core/stats/fitting/Likeness.h"

#include "core/stats/fitting/Consistency.h"

#include <Eigen/Core>

namespace pairmark::stats {
namespace {

/// More items would only show differences that are too small to matter.
constexpr int maxItemsCompared = 2000;

/// One feature's surprises in the readings that are compared; NaN where it was not asked.
std::vector<double> surprisesOn(const Evidence& evidence, int feature,
                                const std::vector<std::pair<Call, int>>& readings)
{
    const std::vector<Showing> showings = showingsOf(evidence, feature);
    std::vector<double> surprises;
    for (const auto& [call, place] : readings) {
        const Verdict verdict = evidence.verdicts[feature][call.start];
        const auto first = std::ranges::lower_bound(
            showings, call.start, {}, [](const Showing& each) { return each.call.start; });
        const bool hasWinner = first != showings.end() && first->call.start == call.start;
        const double surprise = hasWinner ? first[place].surprise : 0;
        surprises.push_back(verdict == Verdict::NotAsked || isOpen(verdict) ? unknown : surprise);
    }
    return surprises;
}

Estimate likenessOf(const std::vector<double>& one, const std::vector<double>& other,
                    const std::vector<int>& items)
{
    // For each item, the sums and then the products of its surprises in different calls.
    Eigen::Array2Xd sums = Eigen::Array2Xd::Zero(2, maxItemsCompared);
    Eigen::Array3Xd products = Eigen::Array3Xd::Zero(3, maxItemsCompared);
    for (std::size_t reading = 0; reading < items.size(); ++reading) {
        if (const double x = one[reading], y = other[reading]; !std::isnan(x + y)) {
            auto earlier = sums.col(items[reading]);
            products.col(items[reading]) += Eigen::Array3d(x * earlier[0], y * earlier[1],
                                                           (x * earlier[1] + y * earlier[0]) / 2);
            earlier += Eigen::Array2d(x, y);
        }
    }
    const Eigen::Array3d totals = products.rowwise().sum();
    if ((totals.head(2) <= 2 * products.topRows(2).square().rowwise().sum().sqrt()).any()) {
        return {};
    }
    const double scale = std::sqrt(totals[0] * totals[1]);
    const double correlation = totals[2] / scale;
    // The delta method, with each item as one observation.
    const auto influences =
        products.row(2) / scale
        - correlation / 2 * (products.row(0) / totals[0] + products.row(1) / totals[1]);
    // It is too hopeful about a handful of items, among which some features agree by chance.
    const double fewness = 2 / double((products != 0).colwise().any().count());
    return {correlation, std::hypot(influences.matrix().norm(), fewness)};
}

} // namespace

std::vector<std::vector<Estimate>> likenesses(const Evidence& evidence,
                                              const std::vector<int>& features)
{
    const int stride = (evidence.itemCount + maxItemsCompared - 1) / maxItemsCompared;
    std::vector<std::pair<Call, int>> readings;
    std::vector<int> items;
    for (const Call call : evidence.calls()) {
        for (int place = 0; place < call.size; ++place) {
            if (const int item = evidence.itemAt(call, place); item % stride == 0) {
                readings.emplace_back(call, place);
                items.push_back(item / stride);
            }
        }
    }
    std::vector<std::vector<double>> surprises;
    std::vector all(features.size(), std::vector<Estimate>(features.size()));
    for (std::size_t one = 0; one < features.size(); ++one) {
        surprises.push_back(surprisesOn(evidence, features[one], readings));
        for (std::size_t other = 0; other < one; ++other) {
            all[one][other] = all[other][one] = likenessOf(surprises[one], surprises[other], items);
        }
    }
    return all;
}

} // namespace pairmark::stats
