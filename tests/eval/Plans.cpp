// Sets the smart plan against the paper's procedure, in simulated worlds.
//
// usage: pairmark-plans [ITEMS [RUNS [FIRST_SEED]]]

#include "core/base/Tr.h"
#include "core/workflow/Subjects.h"
#include "tests/support/WorldJudge.h"

#include <QTemporaryDir>

#include <cstdio>
#include <iostream>
#include <print>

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
             {&WorldRun::calls, &WorldRun::rounds, &WorldRun::inputTokens, &WorldRun::outputTokens,
              &WorldRun::rSquared, &WorldRun::reliability, &WorldRun::coverage,
              &WorldRun::noiseKept}) {
            mean.*field += run.*field / runs;
        }
    }
    return mean;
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
        {.name = "half idle", .citationBias = -3.5, .idleMargins = 0.5},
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
                                    {"smart, 4 an item", smart(4, 1)},
                                    {"smart, 5 an item", smart(5, 1)},
                                    {"smart, 6 an item", smart(6, 1)},
                                    {"smart, 8 an item", smart(8, 1)},
                                    {"batched, 8 an item", smart(8, 1), Pace::Batched},
                                    {"smart, defaults", {}}};
    std::puts("Simulated judge.\nworld      plan                calls rounds  ktok in   out |   r2 "
              " said covered noise kept");
    for (const World& world : worlds) {
        for (const Trial& trial : trials) {
            const WorldRun mean =
                meanOf(world, trial, argument(1, 200), argument(2, 10), argument(3, 1));
            std::println(
                "{:10} {:18} {:6.0f} {:6.1f} {:8.0f} {:5.0f} | {:.3f} {:.3f} {:6.1f}% {:9.1f}%",
                world.name, trial.label, mean.calls, mean.rounds, mean.inputTokens / 1000,
                mean.outputTokens / 1000, mean.rSquared, mean.reliability, 100 * mean.coverage,
                100 * mean.noiseKept);
            std::fflush(stdout);
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
