#include "tests/support/Worlds.h"

#include "core/stats/ChoiceModel.h"
#include "core/stats/PairPlan.h"

#include <algorithm>
#include <numeric>
#include <utility>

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

Simulation::Simulation(const World& world, int items, int perItem, std::uint64_t seed)
    : evidence{.itemCount = items, .pairs = stats::planPairs(items, perItem, {}, seed)}
    , m_world(world)
    , m_random(seed * 7919 + 17)
{
    for (int feature = 0; feature < world.features + world.noiseFeatures; ++feature) {
        m_sds.push_back(feature < world.features
                            ? world.scoreSd * std::exp(world.sdVariety * m_random.normal())
                            : 0);
        judges.push_back({world.citationBias + 0.5 * m_random.normal(),
                          world.positionBias + world.biasVariety * m_random.normal()});
        // It calls a win clear just when it would have cited the feature.
        judges.back().clarityBias = judges.back().citationBias;
    }
    m_means.resize(m_sds.size());
    scores.resize(m_sds.size());
    for (int item = 0; item < items; ++item) {
        for (auto feature = scores.begin(); const double score : drawNewcomer()) {
            feature++->push_back(score);
        }
    }
    for (std::size_t feature = 0; feature < scores.size(); ++feature) {
        m_means[feature] = std::reduce(scores[feature].begin(), scores[feature].end()) / items;
        scores[feature] = centred(scores[feature]);
        auto& verdicts = evidence.verdicts.emplace_back();
        for (const auto [first, second] : evidence.pairs) {
            verdicts.push_back(drawVerdict(feature,
                                           scores[feature][first] - scores[feature][second],
                                           std::cmp_greater_equal(feature, world.forcedFeatures)));
        }
    }
}

std::vector<double> Simulation::drawNewcomer()
{
    std::vector<double> shared(m_world.families);
    std::ranges::generate(shared, [this] { return drawStandard(); });
    std::vector<double> newcomer;
    for (std::size_t feature = 0; feature < m_sds.size(); ++feature) {
        const double standard = std::sqrt(m_world.correlation) * shared[feature % shared.size()]
                                + std::sqrt(1 - m_world.correlation) * drawStandard();
        newcomer.push_back(m_sds[feature] * standard - m_means[feature]);
    }
    if (m_world.isFirstTheSum) {
        newcomer[0] =
            std::reduce(newcomer.begin() + 1, newcomer.end()) / std::sqrt(m_world.features - 1);
    }
    return newcomer;
}

std::vector<stats::Trial> Simulation::runTrials(const stats::Ruler& ruler,
                                                const std::vector<double>& newcomer, int count)
{
    std::vector<stats::Trial> trials;
    for (int round = 0; round < count / 2; ++round) {
        for (stats::Trial& trial : chooseTrials(ruler, trials, 2)) {
            for (std::size_t feature = 0; feature < newcomer.size(); ++feature) {
                const double lead = newcomer[feature] - scores[feature][trial.anchor];
                trial.verdicts.push_back(
                    drawVerdict(feature, trial.isNewcomerFirst ? lead : -lead, false));
            }
            trials.push_back(trial);
        }
    }
    return trials;
}

double Simulation::drawStandard()
{
    switch (m_world.shape) {
    case World::Shape::Uniform:
        return std::sqrt(12.0) * (m_random.uniform() - 0.5);
    case World::Shape::Skewed: // A gamma with shape 4.
        return (-std::log((1 - m_random.uniform()) * (1 - m_random.uniform())
                          * (1 - m_random.uniform()) * (1 - m_random.uniform()))
                - 4)
               / 2;
    case World::Shape::HeavyTailed: // One item in ten comes from a pile 2.5 times as wide.
        return (m_random.chance(0.1) ? 2.5 : 1) / std::sqrt(1.525) * m_random.normal();
    case World::Shape::Normal:
        break;
    }
    return m_random.normal();
}

stats::Verdict Simulation::drawVerdict(std::size_t feature, double gap, bool open)
{
    return judges[feature].draw(m_random.chance(m_world.lapse) ? 0 : gap, open, m_random);
}

stats::Ruler rulerOf(const stats::Fit& fit)
{
    stats::Ruler ruler{.covariance = fit.covariance};
    for (const stats::FeatureFit& feature : fit.features) {
        ruler.features.push_back(
            {feature.scores, feature.models[0].positionBias, feature.scaleVariance});
    }
    return ruler;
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
