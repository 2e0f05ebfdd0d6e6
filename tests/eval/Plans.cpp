// Sets the smart plan against the paper's procedure, in simulated worlds.
//
// usage: pairmark-plans [ITEMS [RUNS [FIRST_SEED [luck]]]]
// With "luck", it makes only default runs, in worlds where a call's verdicts share luck.

#include "core/base/Tr.h"
#include "core/workflow/Subjects.h"
#include "tests/support/WorldJudge.h"

#include <QTemporaryDir>

#include <cstdio>
#include <iostream>
#include <print>
#include <ranges>

namespace {

using namespace pairmark;
using test::World;
using test::WorldRun;

struct Trial {
    const char* label;
    Settings settings;
    Pace pace = Pace::Live;
};

/// It keeps every feature, so that each has scores to assess.
Settings paper(double lambda)
{
    return {.fit = {u"paper"_s, lambda, 0}, .plan = {.isSmart = false}};
}

Settings smart(int perItem, double target)
{
    return {.perItem = perItem, .plan = {.targetReliability = target}};
}

WorldRun meanOf(const World& world, const Trial& trial, int items, int runs, int firstSeed)
{
    WorldRun mean;
    for (int seed = firstSeed; seed < firstSeed + runs; ++seed) {
        const QTemporaryDir folder;
        Settings settings = trial.settings;
        settings.seed = seed;
        const WorldRun run =
            runInWorld(folder.filePath(u"p.pairmark"_s), world, items, settings, trial.pace);
        for (const auto field :
             {&WorldRun::readings, &WorldRun::calls, &WorldRun::rounds, &WorldRun::inputTokens,
              &WorldRun::outputTokens, &WorldRun::rSquared, &WorldRun::reliability,
              &WorldRun::coverage, &WorldRun::meanCoverage, &WorldRun::logitCoverage,
              &WorldRun::noiseKept}) {
            mean.*field += run.*field / runs;
        }
    }
    return mean;
}

void report(const World& world, const Trial& trial, int items, int runs, int firstSeed)
{
    const WorldRun mean = meanOf(world, trial, items, runs, firstSeed);
    std::println("{:10} {:3.0f}% {:18} {:8.0f} {:5.0f} {:6.1f} {:7.0f} {:4.0f} | {:.3f} {:.3f} | "
                 "{:4.1f} {:4.1f} {:6.1f} | {:4.1f}",
                 world.name, 100 * world.sharedLuck, trial.label, mean.readings, mean.calls,
                 mean.rounds, mean.inputTokens / 1000, mean.outputTokens / 1000, mean.rSquared,
                 mean.reliability, 100 * mean.coverage, 100 * mean.meanCoverage,
                 100 * mean.logitCoverage, 100 * mean.noiseKept);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    workflow::setUp();
    const auto argument = [](int index, int usual) {
        return QCoreApplication::arguments().value(index, QString::number(usual)).toInt();
    };
    const std::vector<World> worlds{
        {.name = "sparse", .citationBias = -3.5},
        {.name = "correlated", .correlation = 0.6, .citationBias = -3.5},
        {.name = "rich"},
        test::luckyWorlds().back(),
        {.name = "all idle", .citationBias = -3.5, .idleMargins = 1},
        {.name = "halo+noise",
         .scoreSd = 2.2,
         .correlation = 0.85,
         .citationBias = -3,
         .features = 8,
         .noiseFeatures = 2}};
    const std::vector<Trial> trials{{"paper, lambda 0.1", paper(0.1)},
                                    {"paper, lambda 0.3", paper(0.3)},
                                    {"paper, lambda 1", paper(1)},
                                    {"smart, 3 an item", smart(3, 1)},
                                    {"smart, 4 an item", smart(4, 1)},
                                    {"smart, 5 an item", smart(5, 1)},
                                    {"batched, 4 an item", smart(4, 1), Pace::Batched},
                                    {"smart, defaults", {}}};
    std::puts("Simulated judge.                                                       |            "
              " | % covered        | % noise\n"
              "world      luck plan               readings calls rounds ktok in  out |    r2  said "
              "| each mean logits | kept");
    const auto run = [&](const World& world, const Trial& trial) {
        report(world, trial, argument(1, 200), argument(2, 10), argument(3, 1));
    };
    if (QCoreApplication::arguments().contains(u"luck")) {
        for (World world : test::luckyWorlds()) {
            for (const double share : {0.0, 0.3, 0.7}) {
                world.sharedLuck = share;
                run(world, trials.back());
            }
        }
        return 0;
    }
    for (const auto& [world, trial] : std::views::cartesian_product(worlds, trials)) {
        run(world, trial);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
