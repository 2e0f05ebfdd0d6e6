#include "tests/support/Worlds.h"

#include "core/stats/ChoiceModel.h"
#include "core/stats/PairPlan.h"

#include <algorithm>
#include <numeric>

namespace pairmark::test {
namespace {

std::vector<double> centred(std::vector<double> values)
{
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    for (double& value : values) {
        value -= mean;
    }
    return values;
}

double dot(const std::vector<double>& one, const std::vector<double>& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

Simulation simulate(const World& world, int items, int perItem, std::uint64_t seed)
{
    stats::Random random(seed * 7919 + 17);
    Simulation result{
        .evidence = {.itemCount = items, .pairs = stats::planPairs(items, perItem, {}, seed)}};
    std::vector<double> shared(items);
    std::ranges::generate(shared, [&] { return random.normal(); });

    for (int feature = 0; feature < world.features + world.noiseFeatures; ++feature) {
        const double sd = feature < world.features ? world.scoreSd : 0;
        std::vector<double> scores(items);
        std::ranges::transform(shared, scores.begin(), [&](double common) {
            return sd
                   * (std::sqrt(world.correlation) * common
                      + std::sqrt(1 - world.correlation) * random.normal());
        });
        const stats::ChoiceModel judge{world.citationBias + 0.5 * random.normal(),
                                       world.positionBias};
        auto& verdicts = result.evidence.verdicts.emplace_back();
        for (const auto [first, second] : result.evidence.pairs) {
            verdicts.push_back(judge.draw(scores[first] - scores[second], true, random));
        }
        result.scores.push_back(centred(scores));
    }
    return result;
}

std::vector<double> valuesOf(const std::vector<stats::Estimate>& scores)
{
    std::vector<double> values(scores.size());
    std::ranges::transform(scores, values.begin(), &stats::Estimate::value);
    return values;
}

double correlation(const std::vector<double>& one, const std::vector<double>& other)
{
    const std::vector<double> x = centred(one);
    const std::vector<double> y = centred(other);
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

} // namespace pairmark::test
