#include "core/stats/fitting/CalibratedEstimator.h"

#include "core/stats/fitting/Consistency.h"
#include "core/stats/fitting/Diagnosis.h"
#include "core/stats/fitting/FeatureGraph.h"
#include "core/stats/fitting/Pooling.h"
#include "core/stats/plans/PairPlan.h"
#include "tests/support/Worlds.h"

#include <Eigen/LU>
#include <gtest/gtest.h>

namespace pairmark::stats {
namespace {

using namespace test;

TEST(FeatureGraph, OneVerdictGivesTheExactPosteriorMoments)
{
    const ChoiceModel model{.citationBias = -2, .positionBias = 0.7, .clarityBias = -1};
    for (int kind = 1; kind < int(Verdict::Equal); ++kind) {
        const auto verdict = Verdict(kind);
        FeatureGraph graph({.itemCount = 2, .pairs = {{0, 1}}, .verdicts = {{verdict}}}, 0, 0);
        graph.series[0].model = model;
        graph.beliefs[0].prior = Message::of(0.5, 1);
        graph.beliefs[1].prior = Message::of(-0.3, 0.25);
        for (int sweep = 0; sweep < 10; ++sweep) {
            graph.sweep();
        }
        // The same by brute force, over both scores.
        Eigen::Array3d sums = Eigen::Array3d::Zero();
        for (int cell = 0; cell < 200 * 200; ++cell) {
            const std::div_t position = std::div(cell, 200);
            const double x = (position.quot - 99.5) / 20;
            const double y = (position.rem - 99.5) / 20;
            const double gap = (0.5 + x) - (-0.3 + 0.5 * y);
            const double remark = logistic(std::abs(gap) + (isOpen(verdict) ? -2 : -1));
            const double margin = isRemarked(verdict) ? remark : 1 - remark;
            const double likelihood =
                (isOpen(verdict) || hasMargin(verdict) ? margin : 1)
                * (direction(verdict) == 0 ? 1 : logistic(direction(verdict) * (gap + 0.7)));
            sums += likelihood * std::exp(-(x * x + y * y) / 2) * Eigen::Array3d(1, x, x * x);
        }
        const double shift = sums[1] / sums[0];
        EXPECT_NEAR(graph.beliefs[0].mean(), 0.5 + shift, 0.01);
        EXPECT_NEAR(graph.beliefs[0].variance(), sums[2] / sums[0] - shift * shift, 0.015);
    }
}

TEST(Pooling, AgreesWithInvertingEachItemsPrecision)
{
    constexpr int items = 11;
    Random random(1);
    const Eigen::MatrixXd root =
        Eigen::MatrixXd::NullaryExpr(5, 8, [&] { return random.normal(); });
    const Eigen::MatrixXd covariance = root * root.transpose() / 8;
    std::vector<FeatureGraph> graphs(5, FeatureGraph({.itemCount = items, .verdicts = {{}}}, 0, 0));
    for (FeatureGraph& graph : graphs) {
        for (Belief& belief : graph.beliefs) {
            belief.own = {float(3 * random.uniform()), float(random.normal())};
        }
    }
    pool(graphs, items, {covariance, Eigen::VectorXd::Zero(5)}, 1);
    for (int item = 0; item < items; ++item) {
        Eigen::MatrixXd precision = covariance.inverse();
        Eigen::VectorXd shift(5);
        for (int feature = 0; feature < 5; ++feature) {
            precision(feature, feature) += graphs[feature].beliefs[item].own.precision;
            shift[feature] = graphs[feature].beliefs[item].own.shift;
        }
        const Eigen::MatrixXd posterior = precision.inverse();
        for (int feature = 0; feature < 5; ++feature) {
            EXPECT_NEAR(graphs[feature].beliefs[item].mean(), posterior.row(feature).dot(shift),
                        1e-4);
            EXPECT_NEAR(graphs[feature].beliefs[item].variance(), posterior(feature, feature),
                        1e-4);
        }
    }
}

TEST(CalibratedEstimator, IntervalsAndReliabilitiesAreTrue)
{
    for (const World& world :
         {World{.positionBias = 1.5}, World{.correlation = 0.6, .citationBias = -3.5},
          World{.scoreSd = 2.5, .citationBias = -4}}) {
        const Simulation simulation(world, 300, 10, 11);
        const Fit fit = fitCalibrated(simulation.evidence);
        double covered = 0;
        double overclaim = 0;
        for (int feature = 0; feature < 16; ++feature) {
            const FeatureFit& fitted = fit.features[feature];
            overclaim +=
                fitted.reliability
                - std::pow(correlation(valuesOf(fitted.scores), simulation.scores[feature]), 2);
            for (int item = 0; item < 300; ++item) {
                covered += std::abs(fitted.scores[item].value - simulation.scores[feature][item])
                                   < fitted.scores[item].margin()
                               ? 1
                               : 0;
            }
        }
        EXPECT_TRUE(fit.converged);
        EXPECT_NEAR(covered / (16 * 300), 0.95, 0.02);
        EXPECT_NEAR(overclaim / 16, 0, 0.04);
        EXPECT_NEAR(fit.positionBiases[0].value, world.positionBias,
                    3 * fit.positionBiases[0].error);
        EXPECT_NEAR(fit.covariance[0][1] / std::sqrt(fit.covariance[0][0] * fit.covariance[1][1]),
                    world.correlation, 0.15);
    }
}

TEST(CalibratedEstimator, NoiseCannotBorrowAPlaceInTheRubric)
{
    int kept = 0;
    for (int seed = 0; seed < 50; ++seed) {
        const Simulation simulation(
            {.correlation = 0.7, .citationBias = -1, .features = 4, .noiseFeatures = 4}, 30, 10,
            seed);
        const Fit fit = fitCalibrated(simulation.evidence);
        kept += int(std::count_if(fit.features.begin() + 4, fit.features.end(), [](const auto& f) {
            return f.reliability >= usableReliability;
        }));
    }
    EXPECT_LT(kept, 4); // 2% of 200.
}

TEST(Consistency, ChanceBeatsItOneTimeInAHundred)
{
    for (const int items : {6, 12, 30}) {
        int passes = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Simulation coins({.scoreSd = 0,
                                    .citationBias = -1,
                                    .positionBias = 1,
                                    .features = 100,
                                    .forcedFeatures = 50},
                                   items, 10, seed);
            for (int feature = 0; feature < 100; ++feature) {
                passes += Consistency(coins.evidence, feature).beatsChance() ? 1 : 0;
            }
        }
        EXPECT_LT(passes, 36) << items; // Of 2,000.
    }
}

TEST(CalibratedEstimator, GivesTheSameBitsWhateverTheThreadCount)
{
    const Evidence evidence = Simulation({.correlation = 0.5, .features = 6}, 600, 10, 3).evidence;
    const Fit one = fitCalibrated(evidence, {.threads = 1});
    for (const int threads : {2, 5}) {
        const Fit many = fitCalibrated(evidence, {.threads = threads});
        EXPECT_EQ(many.covariance, one.covariance);
        EXPECT_EQ(valuesOf(many.features[5].scores), valuesOf(one.features[5].scores));
    }
}

TEST(CalibratedEstimator, EachJudgeHasItsOwnPositionBias)
{
    Simulation simulation({.features = 4, .forcedFeatures = 4}, 200, 20, 1);
    Evidence& evidence = simulation.evidence;
    Random random(2);
    evidence.judgeCount = 2;
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        evidence.judges.push_back(int(index % 2));
        for (int feature = 0; feature < 4; ++feature) {
            const double gap = simulation.scores[feature][evidence.pairs[index].first]
                               - simulation.scores[feature][evidence.pairs[index].second];
            // The second judge leans the other way, and on one feature not at all.
            const double secondJudge = feature == 0 ? 0 : -1.2;
            evidence.verdicts[feature][index] =
                ChoiceModel{0, index % 2 == 0 ? 1 : secondJudge}.draw(gap, false, random);
        }
    }
    const Fit fit = fitCalibrated(evidence);
    EXPECT_NEAR(fit.positionBiases[0].value, 1, 0.15);
    EXPECT_FALSE(fit.features[0].positionBiases[0].isKnown());
    EXPECT_NEAR(fit.features[0].positionBiases[1].value, 0, 0.25);
    EXPECT_NEAR(fit.features[1].positionBiases[1].value, -1.2, 0.25);
}

TEST(CalibratedEstimator, OneAbsurdVerdictBarelyMovesAScore)
{
    Simulation simulation({.scoreSd = 3.5, .features = 1, .forcedFeatures = 1}, 100, 20, 4);
    Evidence& evidence = simulation.evidence;
    const std::vector<double> before = valuesOf(fitCalibrated(evidence).features[0].scores);
    const int best = int(std::ranges::max_element(before) - before.begin());
    evidence.pairs.push_back({best, int(std::ranges::min_element(before) - before.begin())});
    evidence.verdicts[0].push_back(Verdict::ForcedSecond);
    EXPECT_LT(before[best] - fitCalibrated(evidence).features[0].scores[best].value, 0.3);
    EXPECT_GT(before[best] - fitCalibrated(evidence, {.lapse = 0}).features[0].scores[best].value,
              1);
}

TEST(CalibratedEstimator, AnyEvidenceGivesFiniteScores)
{
    Random random(9);
    int unsettled = 0;
    for (int round = 0; round < 300; ++round) {
        Evidence evidence{.itemCount = 2 + random.below(14), .judgeCount = 2};
        for (int count = 1 + random.below(round % 3 == 0 ? 400 : 30); count > 0; --count) {
            const int first = random.below(evidence.itemCount);
            evidence.pairs.push_back(
                {first, (first + 1 + random.below(evidence.itemCount - 1)) % evidence.itemCount});
            evidence.judges.push_back(random.below(2));
        }
        for (int features = 1 + random.below(6); features > 0; --features) {
            // Always the same verdict, a perfect order, or anything.
            const int style = random.below(10);
            auto& column = evidence.verdicts.emplace_back();
            for (const auto [first, second] : evidence.pairs) {
                const Verdict varied = style < 8 ? winnerVerdict(first > second, style == 6)
                                                 : Verdict(random.below(6));
                column.push_back(style < 6 ? Verdict(style) : varied);
            }
        }
        const Fit fit = fitCalibrated(evidence);
        unsettled += fit.converged ? 0 : 1;
        for (std::size_t feature = 0; feature < fit.features.size(); ++feature) {
            ASSERT_TRUE(fit.features[feature].reliability >= 0
                        && fit.features[feature].reliability < 1)
                << round;
            const Estimate score = fit.features[feature].scores[evidence.pairs[0].first];
            ASSERT_TRUE(evidence.verdicts[feature][0] == Verdict::NotAsked
                        || (std::abs(score.value) < 100 && score.error > 0 && score.error < 100))
                << round;
        }
    }
    EXPECT_LT(unsettled, 15);
}

TEST(CalibratedEstimator, AJudgeThatAlwaysPicksTheFirstItemTellsNothing)
{
    Evidence evidence{.itemCount = 12, .pairs = planPairs(12, 10, {}, 1)};
    evidence.verdicts.emplace_back(evidence.pairs.size(), Verdict::ForcedFirst);
    const Fit fit = fitCalibrated(evidence);
    EXPECT_LT(fit.features[0].reliability, 0.05);
    EXPECT_GT(fit.positionBiases[0].low(), 1.5);
}

TEST(Diagnosis, FindsCutOffThinAndContradictoryItemsAndNoOthers)
{
    Simulation simulation({.scoreSd = 2.5, .features = 6, .forcedFeatures = 6}, 60, 14, 5);
    Evidence& evidence = simulation.evidence;
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        // Item 0 beats the strong and loses to the weak.
        if (const auto [first, second] = evidence.pairs[index]; first == 0 || second == 0) {
            for (int feature = 0; feature < 6; ++feature) {
                evidence.verdicts[feature][index] = winnerVerdict(
                    (simulation.scores[feature][first + second] > 0) == (first == 0), false);
            }
        }
    }
    evidence.itemCount = 64;
    for (const Pair pair : {Pair{60, 1}, Pair{61, 62}}) {
        evidence.pairs.push_back(pair);
        std::ranges::for_each(evidence.verdicts,
                              [](auto& column) { column.push_back(Verdict::ForcedFirst); });
    }
    std::vector<Doubts> expected(64);
    expected[0] = {.isContradictory = true};
    expected[60] = {.isThin = true};
    expected[61] = expected[62] = {.isCutOff = true, .isThin = true};
    EXPECT_EQ(diagnose(evidence, fitCalibrated(evidence)), expected);
}

} // namespace
} // namespace pairmark::stats
