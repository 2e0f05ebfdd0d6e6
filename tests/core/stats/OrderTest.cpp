#include "core/stats/fitting/CalibratedEstimator.h"
#include "core/stats/fitting/Consistency.h"
#include "core/stats/fitting/FeatureGraph.h"
#include "core/stats/fitting/Likeness.h"
#include "core/stats/plans/Lineups.h"
#include "tests/support/Worlds.h"

#include <gmock/gmock.h>

#include <set>

namespace pairmark::stats {
namespace {

using namespace test;
using Form = World::Form;

Order orderFrom(std::string_view text)
{
    return Order::read(text).value_or(Order());
}

TEST(Order, SurvivesItsTextAndItsPairs)
{
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        std::vector<double> seen(2 + random.below(maxRanked - 1));
        std::ranges::generate(seen, [&] { return random.normal(); });
        const Order order = RankingModel{0.2, 0.6}.orderFor(seen);
        EXPECT_EQ(orderFrom(order.text()).verdicts(), order.verdicts());
        EXPECT_EQ(orderOf(order.verdicts(), {0, order.size}).value_or(Order()).verdicts(),
                  order.verdicts());
    }
    for (const char* text :
         {"", "A", "A>A", "A>C", "A>B>", ">A>B", "A B", "A>>>B", "A<B", "A=>B"}) {
        EXPECT_FALSE(Order::read(text)) << text;
    }
}

TEST(Order, WithoutOneItemKeepsWhatIsKnownOfTheRest)
{
    Evidence evidence{.itemCount = 5, .verdicts = {{}}};
    evidence.add({0, absent, 2, 3, 4}, orderFrom("A > B > C = E >> D").verdicts());
    const Order rest = orderOf(evidence.verdicts[0], evidence.calls().at(0)).value_or(Order());
    EXPECT_EQ(rest.text(), "A > B = D >> C");
    EXPECT_EQ(rest.gaps[0], Gap::Unstated);
}

TEST(RankingFactors, OneRankingGivesAboutTheExactPosteriorMoments)
{
    const RankingModel model{.tieGap = 0.5, .clearGap = 2};
    const std::array means{0.5, -0.3, 0.0, 1.0};
    for (const char* text : {"B > D >> A > C", "D >> A = B > C"}) {
        Evidence evidence{.itemCount = 4, .verdicts = {{}}};
        evidence.add({0, 1, 2, 3}, orderFrom(text).verdicts());
        FeatureGraph graph(evidence, 0, 0);
        graph.series[0].model.positionBias = 0.8;
        graph.series[0].ranking = model;
        for (int item = 0; item < 4; ++item) {
            graph.beliefs[item].prior = Message::of(means[item], 2);
        }
        for (int sweep = 0; sweep < 20; ++sweep) {
            graph.sweep();
        }
        // The same by drawing scores, and keeping those for which the judge gives this ranking.
        Random random(2);
        Eigen::Array4d sums = Eigen::Array4d::Zero();
        Eigen::Array4d squares = Eigen::Array4d::Zero();
        double kept = 0;
        for (int draw = 0; draw < 400'000; ++draw) {
            Eigen::Array4d scores;
            std::array<double, 4> seen{};
            for (int item = 0; item < 4; ++item) {
                scores[item] = means[item] + std::numbers::sqrt2 * random.normal();
                seen[item] = scores[item] + 0.8 * headStart(item, 4)
                             + std::sqrt(readingVariance) * random.normal();
            }
            if (model.orderFor(seen).verdicts() == evidence.verdicts[0]) {
                sums += scores;
                squares += scores.square();
                ++kept;
            }
        }
        for (int item = 0; item < 4; ++item) {
            EXPECT_NEAR(graph.beliefs[item].mean(), sums[item] / kept, 0.13) << text;
            EXPECT_NEAR(graph.beliefs[item].variance(),
                        squares[item] / kept - std::pow(sums[item] / kept, 2), 0.15)
                << text;
        }
    }
}

TEST(SharedLuck, IsLearnedAndKeepsTheIntervalsOfTheMeanTrue)
{
    for (const Form form : {Form::NamedPairs, Form::Rankings}) {
        double earlierLuck = -1;
        for (const double share : {0.0, 0.3, 0.7}) {
            const Simulation simulation(
                {.correlation = 0.5, .features = 8, .sharedLuck = share, .form = form}, 600,
                form == Form::Rankings ? 3 : 10, 5);
            const Fit fit = fitCalibrated(simulation.evidence);
            const auto [means, truth] = meansOf(fit, simulation.scores);
            EXPECT_TRUE(fit.converged);
            EXPECT_NEAR(coverageOf(means, truth), 0.95, 0.03) << share;
            EXPECT_NEAR(coverageOf(fit.features[0].scores, simulation.scores[0]), 0.95, 0.03)
                << share;
            EXPECT_NEAR(
                fit.features[0].reliability,
                std::pow(correlation(valuesOf(fit.features[0].scores), simulation.scores[0]), 2),
                0.05);
            EXPECT_NEAR(fit.positionBiases[0].value, 0.3, 3 * fit.positionBiases[0].error);
            EXPECT_GT(fit.features[0].luck,
                      std::exchange(earlierLuck, fit.features[0].luck) + 0.05);
        }
    }
}

TEST(SimulatedRankings, OfEqualItemsSeldomBeatChanceWhateverTheirPlaces)
{
    int passes = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Simulation coins(
            {.scoreSd = 0, .positionBias = 2, .features = 50, .form = Form::Rankings}, 30, 3, seed);
        for (int feature = 0; feature < 50; ++feature) {
            passes += Consistency(coins.evidence, feature).beatsChance() ? 1 : 0;
        }
    }
    EXPECT_LT(passes, 20); // Of 1,000.
}

TEST(SimulatedRankings, OneRoundClaimsNoMoreThanASharpJudgeBearsOut)
{
    const Simulation simulation({.scoreSd = 8, .features = 4, .form = Form::Rankings}, 240, 1, 1);
    const FeatureFit fit = fitCalibrated(simulation.evidence).features[0];
    EXPECT_NEAR(fit.reliability,
                std::pow(correlation(valuesOf(fit.scores), simulation.scores[0]), 2), 0.08);
    EXPECT_FALSE(fit.beatsChance);
}

TEST(SimulatedRankings, PlaceNewcomersWhoShareTheirCallsWithTrueIntervals)
{
    Simulation simulation({.scoreSd = 3, .features = 6, .sharedLuck = 0.3, .form = Form::Rankings},
                          150, 3, 2);
    const Ruler ruler = rulerOf(fitCalibrated(simulation.evidence));
    double covered = 0;
    for (int item = 0; item < 150; ++item) {
        const std::vector<double> truth = simulation.drawNewcomer();
        covered +=
            coverageOf(place(ruler, simulation.runTrials(ruler, truth, 3, 6)).scores, truth) / 150;
    }
    EXPECT_NEAR(covered, 0.95, 0.025);
}

TEST(Likeness, IsTheTrueCorrelationWhateverTheNoiseAndLuck)
{
    for (const double truth : {0.0, 0.7, 1.0}) {
        const Simulation simulation({.scoreSd = 2,
                                     .correlation = truth,
                                     .features = 2,
                                     .noiseFeatures = 1,
                                     .sharedLuck = 0.7,
                                     .form = Form::Rankings},
                                    500, 3, 4);
        const auto all = likenesses(simulation.evidence, {0, 1, 2});
        EXPECT_NEAR(all[0][1].value, truth, 3 * all[0][1].error);
        EXPECT_LT(all[0][1].error, 0.08);
        EXPECT_FALSE(all[0][2].isKnown());
    }
}

TEST(Lineups, ReadEveryItemOnceAPassInEvenPlacesAndNeverRepeat)
{
    for (const auto& [items, size] : {std::pair(50, 6), {13, 4}, {40, 2}}) {
        const std::vector<Lineup> lineups =
            planLineups({.itemCount = items}, {}, size, 4L * items, 1);
        std::vector<int> readings(items);
        std::vector<double> leads(items);
        for (const Lineup& lineup : lineups) {
            EXPECT_THAT(std::ssize(lineup),
                        testing::AllOf(testing::Le(size), testing::Ge(std::max(2, size - 1))));
            for (int place = 0; const int item : lineup) {
                ++readings[item];
                leads[item] += headStart(place++, int(lineup.size()));
            }
        }
        EXPECT_EQ(readings, std::vector(items, 4));
        EXPECT_LE(std::ranges::max(leads), 1);
        EXPECT_EQ(std::set(lineups.begin(), lineups.end()).size(), lineups.size());
    }
    EXPECT_EQ(planLineups({.itemCount = 3}, {}, 2, 100, 1).size(), 6U);
}

} // namespace
} // namespace pairmark::stats
