#include "tests/support/Worlds.h"

#include "core/stats/ChoiceModel.h"
#include "core/stats/Ranking.h"
#include "core/stats/plans/Lineups.h"
#include "core/stats/plans/PairPlan.h"

#include <algorithm>
#include <numeric>
#include <ranges>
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

std::vector<World> luckyWorlds()
{
    return {{.name = "rich"},
            {.name = "correlated", .correlation = 0.6, .citationBias = -3.5},
            {.name = "sharp", .scoreSd = 5, .correlation = 0.7, .citationBias = -6, .features = 8}};
}

Simulation::Simulation(const World& world, int items, int perItem, std::uint64_t seed)
    : evidence{.itemCount = items}
    , m_world(world)
    , m_random(seed * 7919 + 17)
{
    for (int feature = 0; feature < world.features + world.noiseFeatures; ++feature) {
        m_sds.push_back(feature < world.features
                            ? world.scoreSd * std::exp(world.sdVariety * m_random.normal())
                            : 0);
        judges.push_back({world.citationBias + 0.5 * m_random.normal(),
                          world.positionBias + world.biasVariety * m_random.normal()});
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
    }
    std::vector<stats::Lineup> lineups;
    if (world.form == World::Form::Rankings) {
        lineups =
            stats::planLineups({.itemCount = items}, {}, 6, std::int64_t(items) * perItem, seed);
    } else {
        for (const auto [first, second] : stats::planPairs(items, perItem, {}, seed)) {
            lineups.push_back({first, second});
        }
    }
    evidence.verdicts.resize(scores.size());
    for (const stats::Lineup& lineup : lineups) {
        stats::Matrix shown;
        std::ranges::transform(lineup, std::back_inserter(shown),
                               [this](int item) { return scoresOf(item); });
        evidence.add(lineup, drawVerdicts(shown, world.form, false));
    }
    evidence.judges.clear();
    if (world.form != World::Form::Rankings) {
        evidence.sizes.clear();
    }
}

std::vector<double> Simulation::scoresOf(int item) const
{
    std::vector<double> own;
    std::ranges::transform(scores, std::back_inserter(own),
                           [item](const auto& feature) { return feature[item]; });
    return own;
}

stats::Order Simulation::rank(std::size_t feature, std::vector<double> shown, stats::CallLuck& luck)
{
    const auto size = int(shown.size());
    for (int place = 0; place < size; ++place) {
        shown[place] = (m_random.chance(m_world.lapse) ? 0 : shown[place])
                       + luck.readingError(place)
                       + judges[feature].positionBias * stats::headStart(place, size);
    }
    // About an eighth of the gaps are ties and a quarter clear, and the thresholds waver.
    const double spread = std::sqrt(m_world.scoreSd * m_world.scoreSd + stats::readingVariance);
    const auto wavering = [&](double share) {
        return share * spread * std::max(0.0, 1 + 0.2 * m_random.normal());
    };
    stats::Order order = stats::RankingModel{wavering(0.1), wavering(0.75)}.orderFor(shown);
    for (stats::Gap& gap : std::span(order.gaps).first(size - 1)) {
        if (gap != stats::Gap::None && m_random.chance(m_world.idleMargins)) {
            gap = m_random.chance(0.3) ? stats::Gap::Clear : stats::Gap::Slight;
        }
    }
    return order;
}

std::vector<stats::Verdict> Simulation::drawVerdicts(const stats::Matrix& shown, World::Form form,
                                                     bool isForced)
{
    stats::CallLuck luck(int(shown.size()), m_world.sharedLuck, m_random);
    std::vector<stats::Verdict> verdicts;
    for (std::size_t feature = 0; feature < shown.front().size(); ++feature) {
        std::vector<double> values;
        std::ranges::transform(shown, std::back_inserter(values),
                               [&](const auto& item) { return item[feature]; });
        if (form == World::Form::Rankings) {
            verdicts.append_range(rank(feature, values, luck).verdicts());
            continue;
        }
        const stats::Verdict named = drawVerdict(feature, values[0] - values[1], luck);
        const bool isOpen = form == World::Form::OpenPairs && !isForced
                            && std::cmp_greater_equal(feature, m_world.forcedFeatures);
        if (isOpen) {
            verdicts.push_back(isRemarked(named) ? stats::winnerVerdict(direction(named) > 0, true)
                                                 : stats::Verdict::NotCited);
        } else {
            verdicts.push_back(form == World::Form::NamedPairs ? named : withoutMargin(named));
        }
    }
    return verdicts;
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
                                                const std::vector<double>& newcomer, int count,
                                                int size)
{
    stats::Matrix newcomers{newcomer};
    while (std::ssize(newcomers) < size / 2) {
        newcomers.push_back(drawNewcomer());
    }
    std::vector<stats::Trials> trials(newcomers.size());
    while (std::ssize(trials.front()) < count) {
        const stats::Lineup call = chooseTrial(ruler, trials, size - size / 2);
        if (call.empty()) {
            break;
        }
        stats::Matrix shown;
        for (const int each : call) {
            shown.push_back(each < 0 ? newcomers[~each] : scoresOf(each));
        }
        const std::vector<stats::Verdict> verdicts = drawVerdicts(shown, m_world.form, true);
        for (int index = 0; stats::Trials& own : trials) {
            own.push_back({stats::seenBy(index++, call), verdicts});
        }
    }
    return trials.front();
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

stats::Verdict Simulation::drawVerdict(std::size_t feature, double gap, stats::CallLuck& luck)
{
    gap = m_random.chance(m_world.lapse) ? 0 : gap;
    const bool firstWins = gap + judges[feature].positionBias + luck.pairError() > 0;
    return stats::marginVerdict(firstWins, m_random.chance(judges[feature].citeProbability(gap)));
}

stats::Ruler rulerOf(const stats::Fit& fit)
{
    stats::Ruler ruler{.covariance = fit.covariance};
    for (const stats::FeatureFit& feature : fit.features) {
        ruler.features.push_back({feature.scores, feature.models[0].positionBias,
                                  feature.scaleVariance, feature.clarityBiases[0],
                                  feature.rankingModels[0], feature.luck});
    }
    return ruler;
}

double unitOf(const std::vector<stats::Estimate>& scores, const std::vector<double>& truth)
{
    double squares = 0;
    for (const auto& [value, error] : scores) {
        squares += value * value + error * error;
    }
    return std::sqrt(squares / dot(truth, truth));
}

double coverageOf(const std::vector<stats::Estimate>& scores, const std::vector<double>& truth,
                  double unit)
{
    double covered = 0;
    for (const auto& [score, value] : std::views::zip(scores, truth)) {
        covered += std::abs(score.value - unit * value) <= score.margin() ? 1 : 0;
    }
    return covered / double(truth.size());
}

std::pair<std::vector<stats::Estimate>, std::vector<double>> meansOf(const stats::Fit& fit,
                                                                     const stats::Matrix& truth)
{
    std::vector<double> weights;
    std::ranges::transform(fit.features, std::back_inserter(weights),
                           &stats::FeatureFit::beatsChance);
    std::pair<std::vector<stats::Estimate>, std::vector<double>> means;
    for (std::size_t item = 0; item < truth.front().size(); ++item) {
        std::vector<stats::Estimate> scores;
        std::vector<double> values;
        for (const auto& [feature, planted] : std::views::zip(fit.features, truth)) {
            scores.push_back(feature.scores[item]);
            values.push_back(planted[item]);
        }
        means.first.push_back(
            averageOf(scores, weights, fit.errorCorrelations, fit.sharedScaleVariance));
        means.second.push_back(dot(values, weights) / dot(weights, weights));
    }
    return means;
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
