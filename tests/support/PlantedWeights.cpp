#include "tests/support/PlantedWeights.h"

#include "core/stats/Attribution.h"
#include "core/stats/fitting/CalibratedEstimator.h"

#include <algorithm>
#include <numeric>

namespace pairmark::test {
namespace {

using namespace stats;

double coverage(const std::vector<Estimate>& estimates, const std::vector<double>& truth)
{
    return std::inner_product(estimates.begin(), estimates.end(), truth.begin(), 0.0, std::plus(),
                              [](const Estimate& each, double value) {
                                  return double(std::abs(each.value - value) <= each.margin());
                              })
           / double(truth.size());
}

Recovery recoverOnce(const World& world, int items, int seed)
{
    const Simulation simulation(world, items, 10, seed);
    Random random(seed);
    std::vector<double> weights(world.features);
    std::vector<double> totals(items);
    for (int feature = 0; feature < world.features; ++feature) {
        weights[feature] =
            feature % 3 == 2 ? 0 : 1.8 * random.uniform() / std::sqrt(world.features);
        for (int item = 0; item < items; ++item) {
            totals[item] += weights[feature] * simulation.scores[feature][item];
        }
    }
    std::vector<double> shares(world.features);
    for (int feature = 0; feature < world.features; ++feature) {
        shares[feature] = weights[feature]
                          * std::inner_product(totals.begin(), totals.end(),
                                               simulation.scores[feature].begin(), 0.0)
                          / std::inner_product(totals.begin(), totals.end(), totals.begin(), 0.0);
    }
    Evidence evidence = simulation.evidence;
    std::vector<Verdict>& overall = *evidence.verdicts.emplace(evidence.verdicts.begin());
    for (const auto [first, second] : evidence.pairs) {
        overall.push_back(ChoiceModel{0, 0.3}.draw(totals[first] - totals[second], false, random));
    }
    const Attribution audit = attribute(evidence, std::vector<int>(items)).front();

    const Fit fit = fitCalibrated(simulation.evidence);
    Observations numbers{.noise = std::vector<double>(world.features)};
    for (int item = 0; item < items; ++item) {
        std::vector<double> row;
        for (const FeatureFit& feature : fit.features) {
            numbers.noise[row.size()] += std::pow(feature.scores[item].error, 2) / items;
            row.push_back(feature.scores[item].value);
        }
        numbers.add(row, totals[item] + random.normal());
    }
    Observations yesNo = numbers;
    yesNo.isBinary = true;
    std::ranges::transform(totals, yesNo.outcomes.begin(),
                           [&](double total) { return double(random.chance(logistic(total))); });
    Observations shuffled = yesNo;
    random.shuffle(shuffled.outcomes);
    return {coverage(audit.weights, weights),
            coverage(audit.shares, shares),
            coverage(regress(numbers).weights, weights),
            coverage(regress(yesNo).weights, weights),
            crossValidate(yesNo).value,
            crossValidate(shuffled).value};
}

} // namespace

Recovery recoverWeights(const World& world, int items, int runs, int firstSeed)
{
    Recovery mean;
    for (int seed = firstSeed; seed < firstSeed + runs; ++seed) {
        const Recovery run = recoverOnce(world, items, seed);
        for (const auto field :
             {&Recovery::auditWeights, &Recovery::auditShares, &Recovery::numberWeights,
              &Recovery::yesNoWeights, &Recovery::accuracy, &Recovery::shuffledAccuracy}) {
            mean.*field += run.*field / runs;
        }
    }
    return mean;
}

} // namespace pairmark::test
