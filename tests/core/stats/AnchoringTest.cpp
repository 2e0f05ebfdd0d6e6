#include "core/stats/Drift.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "tests/support/Worlds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace pairmark::stats {
namespace {

using namespace test;

class Anchoring : public testing::Test {
protected:
    Simulation simulation{{.citationBias = -3.5, .positionBias = 0.6, .features = 8}, 150, 10, 1};
    Ruler ruler = rulerOf(fitCalibrated(simulation.evidence));

    /// Of 100 checks, how many find that a judge of this sharpness and bias has drifted.
    int alarms(double sharpness, double positionBias)
    {
        Random random(3);
        int count = 0;
        for (int check = 0; check < 100; ++check) {
            Evidence probes{.pairs = probePairs(ruler)};
            for (const std::vector<double>& scores : simulation.scores) {
                auto& column = probes.verdicts.emplace_back();
                for (const auto [first, second] : probes.pairs) {
                    column.push_back(ChoiceModel{0, positionBias}.draw(
                        sharpness * (scores[first] - scores[second]), false, random));
                }
            }
            count += measureDrift(ruler, probes).hasDrifted ? 1 : 0;
        }
        return count;
    }
};

TEST_F(Anchoring, NewcomersAreCoveredAndNoLessPreciseThanTheOriginals)
{
    double covered = 0;
    double newError = 0;
    double oldError = 0;
    for (int item = 0; item < 150; ++item) {
        const std::vector<double> truth = simulation.drawNewcomer();
        const Placement placement = place(ruler, simulation.runTrials(ruler, truth, 10));
        for (int feature = 0; feature < 8; ++feature) {
            const double error = placement.scores[feature].value - truth[feature];
            covered += std::abs(error) < placement.scores[feature].margin() ? 1 : 0;
            newError += error * error;
            oldError += std::pow(
                ruler.features[feature].anchors[item].value - simulation.scores[feature][item], 2);
        }
    }
    EXPECT_NEAR(covered / (150 * 8), 0.95, 0.02);
    EXPECT_LT(newError, oldError);
}

TEST_F(Anchoring, ANewcomerThatBeatsEveryoneIsFiniteAndMeetsEverStrongerAnchors)
{
    const std::vector<Trial> trials = simulation.runTrials(ruler, std::vector<double>(8, 50), 10);
    const auto strength = [&](const Trial& trial) {
        double total = 0;
        std::ranges::for_each(ruler.features, [&](const auto& feature) {
            total += feature.anchors[std::ranges::max(trial.shown)].value;
        });
        return total;
    };
    EXPECT_GT(strength(trials[4]), strength(trials[0]) + 3);
    EXPECT_EQ(std::ranges::count_if(
                  trials, [](const Trial& each) { return each.shown[0] == Trial::newcomer; }),
              5);
    for (const Estimate& score : place(ruler, trials).scores) {
        EXPECT_GT(score.value, 2);
        EXPECT_LT(score.high(), 8);
    }
}

TEST_F(Anchoring, UncertainAnchorsWidenTheInterval)
{
    const std::vector<Trial> trials = simulation.runTrials(ruler, std::vector<double>(8, 0), 10);
    const double before = place(ruler, trials).scores[0].error;
    std::ranges::for_each(ruler.features[0].anchors, [](Estimate& anchor) { anchor.error = 3; });
    EXPECT_GT(place(ruler, trials).scores[0].error, 1.2 * before);
}

TEST_F(Anchoring, FewAnchorsAreUsedInBothPositionsAndThenRunOut)
{
    std::ranges::for_each(ruler.features,
                          [](Ruler::Feature& feature) { feature.anchors.resize(3); });
    std::set<Lineup> distinct;
    const std::vector<Trial> trials = simulation.runTrials(ruler, std::vector<double>(8, 0), 10);
    std::ranges::for_each(trials, [&](const Trial& trial) { distinct.insert(trial.shown); });
    EXPECT_EQ(trials.size(), 6U);
    EXPECT_EQ(distinct.size(), 6U);
}

TEST_F(Anchoring, ProbesRevealADriftedJudgeAndClearASteadyOne)
{
    EXPECT_LE(alarms(1, 0.6), 1);
    EXPECT_GE(alarms(0, 0.6), 90);  // It has become a coin.
    EXPECT_GE(alarms(-1, 0.6), 99); // It has turned round.
    EXPECT_GE(alarms(1, 4), 90);    // It leans far more to the first text.
}

} // namespace
} // namespace pairmark::stats
