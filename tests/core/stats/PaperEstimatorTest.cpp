#include "core/stats/paper/PaperEstimator.h"

#include "core/stats/paper/GraphVariances.h"
#include "core/stats/paper/PaperObjective.h"
#include "core/stats/plans/PairPlan.h"
#include "tests/support/Worlds.h"

#include <gtest/gtest.h>

namespace pairmark::stats {
namespace {

using namespace test;

TEST(PaperEstimator, GradientMatchesFiniteDifferences)
{
    Random random(5);
    Evidence evidence = Simulation({.features = 3}, 12, 6, 1).evidence;
    for (Verdict& verdict : evidence.verdicts[2]) {
        verdict = Verdict(random.below(6)); // Every kind of verdict.
    }
    const PaperObjective objective(evidence, 0.3, 1);
    Eigen::VectorXd point(objective.parameterCount());
    std::ranges::generate(point, [&] { return random.normal(); });
    Eigen::VectorXd gradient;
    Eigen::VectorXd unused;
    objective(point, gradient);

    constexpr double h = 1e-6;
    for (Eigen::Index index = 0; index < point.size(); ++index) {
        const Eigen::VectorXd step = h * Eigen::VectorXd::Unit(point.size(), index);
        EXPECT_NEAR(gradient[index],
                    (objective(point + step, unused) - objective(point - step, unused)) / (2 * h),
                    1e-5);
    }
}

TEST(PaperEstimator, TwoItemsGetTheScoresAndErrorsWorkedOutByHand)
{
    // Item 0 wins three of four in each position, so β = 0 and, as λ → 0, the gap is ln 3.
    Evidence evidence{.itemCount = 2, .verdicts = {{}}};
    for (int game = 0; game < 8; ++game) {
        const bool zeroIsFirst = game % 2 == 0;
        evidence.pairs.push_back(zeroIsFirst ? Pair{0, 1} : Pair{1, 0});
        evidence.verdicts[0].push_back(winnerVerdict((game < 6) == zeroIsFirst, false));
    }
    const Fit fit = fitPaper(evidence, {.ridge = 1e-4});
    EXPECT_NEAR(fit.features[0].scores[0].value, std::log(3.0) / 2, 1e-3);
    EXPECT_NEAR(fit.features[0].scores[0].error, std::sqrt(1 / (8 * 0.75 * 0.25)) / 2, 1e-3);
}

TEST(PaperEstimator, RecoversPlantedScoresAndTheJudgesBias)
{
    const Simulation world({.positionBias = 0.8, .features = 6}, 150, 30, 2);
    // With a weaker penalty than the scores' true precision, scores and bias both come out too
    // wide.
    const Fit fit = fitPaper(world.evidence, {.ridge = 1 / (1.5 * 1.5)});
    EXPECT_TRUE(fit.converged);
    EXPECT_NEAR(fit.positionBiases[0].value, 0.8, 0.2);
    for (std::size_t feature = 0; feature < fit.features.size(); ++feature) {
        const double r = correlation(valuesOf(fit.features[feature].scores), world.scores[feature]);
        EXPECT_GT(r, 0.92);
        EXPECT_NEAR(fit.features[feature].reliability, r * r, 0.06);
    }
}

TEST(PaperEstimator, AJudgeThatAlwaysPicksTheFirstItemTellsNothing)
{
    Evidence evidence{.itemCount = 12, .pairs = planPairs(12, 10, {}, 1)};
    evidence.verdicts.emplace_back(evidence.pairs.size(), Verdict::ForcedFirst);
    const Fit fit = fitPaper(evidence);
    EXPECT_EQ(fit.features[0].reliability, 0);
    EXPECT_GT(fit.positionBiases[0].value, 4);
    EXPECT_TRUE(std::isfinite(fit.features[0].scores[0].error));
}

TEST(PaperEstimator, AnUnbeatenItemIsFiniteAndAnUncomparedOneUnknown)
{
    const Fit fit = fitPaper({.itemCount = 4,
                              .pairs = {{0, 1}, {2, 1}},
                              .verdicts = {{Verdict::ForcedFirst, Verdict::ForcedSecond}}});
    const std::vector<Estimate>& scores = fit.features[0].scores;
    EXPECT_GT(scores[0].value, scores[1].value);
    EXPECT_GT(scores[1].value, scores[2].value);
    EXPECT_LT(scores[0].high(), 10);
    EXPECT_FALSE(scores[3].isKnown());
}

TEST(PaperEstimator, DoesNotDependOnTheThreadCount)
{
    const Evidence evidence = Simulation({.features = 4}, 40, 10, 3).evidence;
    EXPECT_EQ(valuesOf(fitPaper(evidence, {.threads = 1}).features[3].scores),
              valuesOf(fitPaper(evidence, {.threads = 3}).features[3].scores));
}

TEST(GraphVariances, PropagationAgreesWithInversionOnRandomPairs)
{
    Random random(1);
    const std::vector<Pair> pairs = planPairs(400, 10, {}, 1);
    std::vector<double> weights(pairs.size());
    std::ranges::generate(weights, [&] { return 0.3 * random.uniform(); });
    const std::vector<double> exact = exactVariances(400, pairs, weights, 0.1);
    const std::vector<double> propagated = propagatedVariances(400, pairs, weights, 0.1);
    for (std::size_t item = 0; item < exact.size(); ++item) {
        EXPECT_NEAR(propagated[item] / exact[item], 1, 0.04);
    }
}

} // namespace
} // namespace pairmark::stats
