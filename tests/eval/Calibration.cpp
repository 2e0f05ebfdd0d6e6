// Checks the calibrated estimator's claims against the truth, in simulated worlds.
//
// usage: pairmark-calibration [EFFORT [FIRST_SEED [WORLD]]]
// EFFORT scales the number of runs, and is 1 by default.

#include "core/stats/Parallel.h"
#include "core/stats/Ranking.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "tests/support/Worlds.h"

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>
#include <print>

namespace {

using namespace pairmark;
using test::World;
using enum World::Shape;

const std::vector<World> worlds{
    {.name = "rich"},
    {.name = "sparse", .citationBias = -3.5},
    {.name = "correlated", .correlation = 0.6, .citationBias = -3.5},
    {.name = "wide", .scoreSd = 2.5, .citationBias = -4},
    {.name = "narrow", .scoreSd = 0.8},
    // The constants behind the scores and their errors were chosen in the five above, not in these.
    {.name = "varied", .citationBias = -3, .features = 10, .sdVariety = 0.4, .biasVariety = 0.5},
    {.name = "families",
     .scoreSd = 1.8,
     .correlation = 0.7,
     .citationBias = -3,
     .features = 12,
     .forcedFeatures = 1,
     .families = 3},
    {.name = "halo",
     .scoreSd = 2.2,
     .correlation = 0.85,
     .citationBias = -3,
     .features = 8,
     .forcedFeatures = 1},
    {.name = "summed",
     .scoreSd = 2,
     .citationBias = -3,
     .features = 9,
     .forcedFeatures = 1,
     .isFirstTheSum = true},
    {.name = "forced", .scoreSd = 1.3, .features = 1, .forcedFeatures = 1},
    {.name = "uniform", .scoreSd = 2, .citationBias = -3, .features = 6, .shape = Uniform},
    {.name = "skewed", .correlation = 0.3, .citationBias = -2, .features = 6, .shape = Skewed},
    {.name = "outliers", .features = 6, .shape = HeavyTailed},
    {.name = "careless", .scoreSd = 2, .citationBias = -3, .features = 6, .lapse = 0.03},
};

class Means {
public:
    void add(const std::string& name, double value)
    {
        m_sums[name].first += value;
        ++m_sums[name].second;
    }

    void add(const Means& other)
    {
        for (const auto& [name, sum] : other.m_sums) {
            m_sums[name].first += sum.first;
            m_sums[name].second += sum.second;
        }
    }

    void addScore(const std::string& prefix, const stats::Estimate& score, double truth)
    {
        add(prefix + "covered", std::abs(score.value - truth) <= score.margin() ? 100 : 0);
        add(prefix + "error", std::pow(score.value - truth, 2));
    }

    double operator[](const std::string& name) { return m_sums[name].first / m_sums[name].second; }

private:
    std::map<std::string, std::pair<double, double>> m_sums;
};

Means measure(World world, int items, int seed)
{
    world.noiseFeatures = seed % 2 == 0 && world.features > 1 ? 2 : 0;
    test::Simulation simulation(world, items, 10, seed);
    const stats::Fit fit = stats::fitCalibrated(simulation.evidence, {.threads = 1});
    Means means;
    means.add("sweeps", fit.iterations);
    means.add("unsettled", fit.converged ? 0 : 100);
    means.addScore("bias ", fit.positionBiases[0], world.positionBias);
    for (int feature = 0; feature < std::ssize(fit.features); ++feature) {
        const stats::FeatureFit& fitted = fit.features[feature];
        if (feature >= world.features) {
            means.add("noise claimed", fitted.reliability);
            means.add("noise kept", fitted.reliability >= stats::usableReliability ? 100 : 0);
            continue;
        }
        const double r =
            test::correlation(test::valuesOf(fitted.scores), simulation.scores[feature]);
        means.add("true", std::isnan(r) ? 0 : r * r);
        means.add("claimed", fitted.reliability);
        for (int item = 0; item < items; ++item) {
            means.addScore("", fitted.scores[item], simulation.scores[feature][item]);
        }
    }
    const std::vector<stats::RankRange> ranks =
        rankRanges(fit.features[0].scores, std::vector(items, true));
    for (int item = 0; item < std::min(items, 100); ++item) {
        const auto rank = std::ranges::count_if(simulation.scores[0], [&](double other) {
            return other >= simulation.scores[0][item];
        });
        means.add("rank covered", ranks[item].best <= rank && rank <= ranks[item].worst ? 100 : 0);
    }
    const stats::Ruler ruler = test::rulerOf(fit);
    for (int count = 0; count < std::clamp(items / 8, 4, 40); ++count) {
        const std::vector<double> truth = simulation.drawNewcomer();
        const stats::Placement placement = place(ruler, simulation.runTrials(ruler, truth, 10));
        for (int feature = 0; feature < world.features; ++feature) {
            means.addScore("new ", placement.scores[feature], truth[feature]);
        }
    }
    return means;
}

void report(const World& world, int items, double effort, int firstSeed)
{
    // Enough runs for about the same precision at every size.
    const double wanted =
        effort * 16 / world.features * (items < 100 ? 200 : 1200 / std::pow(items, 0.7));
    std::vector<Means> runs(std::max(2, int(wanted)));
    stats::parallelFor(int(runs.size()), 0,
                       [&](int run) { runs[run] = measure(world, items, firstSeed + run); });
    Means all;
    std::ranges::for_each(runs, [&](const Means& run) { all.add(run); });
    std::println("{:10} {:4} {:3.1f} {:5} | {:5.1f} {:5.1f} {:5.2f} | {:5.2f} {:5.2f} | {:5.2f} "
                 "{:4.1f} | {:5.1f} "
                 "{:5.1f} | {:4.0f} {:4.1f}",
                 world.name, items, world.positionBias, runs.size(), all["covered"],
                 all["new covered"], std::sqrt(all["new error"] / all["error"]), all["true"],
                 all["claimed"], all["noise claimed"], all["noise kept"], all["rank covered"],
                 all["bias covered"], all["sweeps"], all["unsettled"]);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const double effort = arguments.empty() ? 1 : std::stod(arguments[0]);
    const int firstSeed = arguments.size() > 1 ? std::stoi(arguments[1]) : 0;
    std::puts("                          | % covered   new/  | reliability | noise       | % "
              "covered   | sweeps,\n"
              "world         n   β  runs |   old   new error | true  said  | said %kept |  rank    "
              " β | % unsettled");
    for (World world : worlds) {
        if (arguments.size() > 2 && !arguments[2].contains(world.name)) {
            continue;
        }
        for (const int items : {30, 200, 2000}) {
            for (const double bias : {0.3, 1.5}) {
                world.positionBias = bias;
                report(world, items, effort, firstSeed);
            }
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
