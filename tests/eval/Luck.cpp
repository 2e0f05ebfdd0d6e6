// Checks the intervals of single features and of their mean, where a call's verdicts share luck.
//
// usage: pairmark-luck [EFFORT [FIRST_SEED]]
// EFFORT scales the number of runs, and is 1 by default. pairmark-plans does the same for whole
// runs.

#include "core/stats/Parallel.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "tests/support/Worlds.h"

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <print>
#include <valarray>

namespace {

using namespace pairmark;
using test::World;
using enum World::Form;

struct Design {
    const char* name;
    World::Form form;
    int perItem;
};

enum Figure {
    Features,
    Mean,
    FeaturesInLogits,
    MeanInLogits,
    Late,
    Bias,
    True,
    Said,
    Unsettled,
    FigureCount
};
using Figures = std::valarray<double>;

Figures measure(const World& world, int items, int perItem, int seed)
{
    test::Simulation simulation(world, items, perItem, seed);
    const stats::Fit fit = stats::fitCalibrated(simulation.evidence, {.threads = 1});
    Figures figures(FigureCount);
    std::vector<double> units;
    double meanUnit = 0;
    for (int feature = 0; feature < world.features; ++feature) {
        const std::vector<stats::Estimate>& scores = fit.features[feature].scores;
        const std::vector<double>& truth = simulation.scores[feature];
        meanUnit += units.emplace_back(test::unitOf(scores, truth)) / world.features;
        figures[Features] += test::coverageOf(scores, truth, units.back());
        figures[FeaturesInLogits] += test::coverageOf(scores, truth);
        figures[True] += std::pow(test::correlation(test::valuesOf(scores), truth), 2);
        figures[Said] += fit.features[feature].reliability;
    }
    figures /= world.features;

    if (std::ranges::any_of(fit.features, &stats::FeatureFit::beatsChance)) {
        const auto [means, truth] = test::meansOf(fit, simulation.scores);
        figures[Mean] = test::coverageOf(means, truth, meanUnit);
        figures[MeanInLogits] = test::coverageOf(means, truth);
    }
    constexpr int newcomers = 4;
    const stats::Ruler ruler = test::rulerOf(fit);
    for (int count = 0; count < newcomers; ++count) {
        std::vector<double> truth = simulation.drawNewcomer();
        const auto trials =
            simulation.runTrials(ruler, truth, perItem, world.form == Rankings ? 6 : 2);
        std::ranges::transform(truth, units, truth.begin(), std::multiplies());
        figures[Late] += test::coverageOf(place(ruler, trials).scores, truth) / newcomers;
    }
    figures[Bias] = test::coverageOf(fit.positionBiases, {world.positionBias});
    figures[Unsettled] = fit.converged ? 0 : 1;
    return figures;
}

void report(const World& world, const Design& design, int items, double effort, int firstSeed)
{
    std::vector<Figures> runs(std::max(2, int(effort * (items < 100 ? 200 : 40))));
    stats::parallelFor(int(runs.size()), 0, [&](int run) {
        runs[run] = measure(world, items, design.perItem, firstSeed + run);
    });
    Figures mean(FigureCount);
    for (const Figures& run : runs) {
        mean += run * (100 / double(runs.size()));
    }
    std::println("{:8} {:10} {:3} {:3.0f}% | {:4.1f} {:4.1f} | {:4.1f} {:4.1f} | {:4.1f} {:5.1f} | "
                 "{:.2f} {:.2f} | {:3.1f}",
                 design.name, world.name, items, 100 * world.sharedLuck, mean[Features], mean[Mean],
                 mean[FeaturesInLogits], mean[MeanInLogits], mean[Late], mean[Bias],
                 mean[True] / 100, mean[Said] / 100, mean[Unsettled]);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const double effort = arguments.empty() ? 1 : std::stod(arguments[0]);
    const int firstSeed = arguments.size() > 1 ? std::stoi(arguments[1]) : 0;
    std::puts(
        "% covered:                   | as shown  | in logits |            | reliability | %\n"
        "asked    world        n luck | each mean | each mean | late     β | true said | "
        "unsettled");
    for (const Design& design :
         {Design{"open", OpenPairs, 10}, {"named", NamedPairs, 10}, {"rankings", Rankings, 3}}) {
        for (World world : test::luckyWorlds()) {
            world.form = design.form;
            for (const int items : {30, 200}) {
                for (const double share : {0.0, 0.3, 0.7}) {
                    world.sharedLuck = share;
                    report(world, design, items, effort, firstSeed);
                }
            }
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
