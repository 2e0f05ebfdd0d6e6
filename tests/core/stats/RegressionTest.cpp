#include "core/stats/Attribution.h"
#include "core/stats/Ranking.h"
#include "tests/support/PlantedWeights.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace pairmark::stats {
namespace {

using namespace test;

TEST(Regression, RecoversALineAndItsTextbookError)
{
    Random random(1);
    Observations observations;
    for (int row = 0; row < 2000; ++row) {
        const double x = 5 + 2 * random.normal();
        observations.add({x, 7}, 10 + 3 * x + 4 * random.normal());
    }
    const Regression line = regress(observations);
    EXPECT_NEAR(line.weights[0].value, 3, 0.15);
    EXPECT_NEAR(line.weights[0].error, 4 / (2 * std::sqrt(2000)), 0.003);
    EXPECT_NEAR(line.weights[1].value, 0, 1e-9);
    EXPECT_NEAR(line.predict({5, 7}), 25, 0.3);
    EXPECT_NEAR(crossValidate(observations).value, 36.0 / 52, 0.03);
}

TEST(Regression, StaysFiniteWhenAPredictorIsPerfect)
{
    Observations observations{.isBinary = true};
    for (int row = 0; row < 40; ++row) {
        observations.add({row - 19.5}, row < 20 ? 0 : 1);
    }
    EXPECT_GT(regress(observations).weights[0].low(), 0);
    EXPECT_LT(regress(observations).weights[0].high(), 10);
    EXPECT_GT(crossValidate(observations).value, 0.9);
}

TEST(Regression, AGroupCannotVouchForItself)
{
    // Each group has a predictor of its own, and one outcome.
    Random random(2);
    Observations observations{.isBinary = true};
    for (int group = 0; group < 40; ++group) {
        std::vector<double> row(40);
        row[group] = 1;
        const double outcome = random.chance(0.5) ? 1 : 0;
        for (int copy = 0; copy < 5; ++copy) {
            observations.add(row, outcome);
            observations.groups.push_back(group);
        }
    }
    EXPECT_LT(crossValidate(observations).value, 0.7);
    observations.groups.clear();
    EXPECT_GT(crossValidate(observations).value, 0.9);
}

TEST(PlantedWeights, AreRecoveredWithinTheirIntervalsAndShuffledOutcomesAreChance)
{
    const Recovery mean = recoverWeights({.correlation = 0.3, .features = 6}, 150, 12, 1);
    for (const double coverage :
         {mean.auditWeights, mean.auditShares, mean.numberWeights, mean.yesNoWeights}) {
        EXPECT_GT(coverage, 0.85);
    }
    EXPECT_GT(mean.accuracy, 0.65);
    EXPECT_NEAR(mean.shuffledAccuracy, 0.5, 0.05);
}

TEST(Accord, MatchesPairsInEitherOrder)
{
    using enum Verdict;
    const Evidence evidence{
        .itemCount = 4,
        .pairs = {{0, 1}, {1, 0}, {2, 3}, {2, 3}, {0, 3}},
        .verdicts = {{ForcedFirst, ClearSecond, CitedFirst, ForcedSecond, ForcedFirst}},
        .judgeCount = 2,
        .judges = {0, 1, 0, 1, 0}};
    EXPECT_EQ(accordOf(evidence, 0, 0, 1).pairs, 2);
    EXPECT_EQ(accordOf(evidence, 0, 0, 1).agreement.value, 0.5);
}

TEST(ChancesOfTop, MatchTheExactOnesAndAddUpToThePlaces)
{
    const std::vector<Estimate> three{{1, 0.6}, {0.5, 0.8}, {30, 0.1}};
    const std::vector<double> chances = chancesOfTop(three, 2);
    EXPECT_NEAR(chances[0], probabilityOfBeating(three[0], three[1]), 0.015);
    EXPECT_EQ(chances[2], 1);

    Random random(3);
    std::vector<Estimate> many(400);
    std::ranges::generate(
        many, [&] { return Estimate{3 * random.normal(), 0.1 + random.uniform() / 2}; });
    for (const int places : {1, 40, 399, 400}) {
        const std::vector<double> all = chancesOfTop(many, places);
        EXPECT_NEAR(std::reduce(all.begin(), all.end()), places, 1e-6);
    }
}

} // namespace
} // namespace pairmark::stats
