#include "core/stats/GreedySelection.h"

#include "core/stats/Random.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace pairmark::stats {
namespace {

/// Candidates come in families that say the same thing, so only a family's best counts for a text.
struct Pile {
    static constexpr int texts = 150;
    static constexpr int candidates = 60;

    GreedyProblem problem{
        .textCount = texts, .textsOf = std::vector<std::vector<int>>(candidates), .wanted = 10};
    std::vector<std::vector<double>> savings;
    std::set<std::pair<int, std::vector<int>>> asked;

    explicit Pile(int seed)
    {
        Random random(seed);
        for (std::vector<int>& holders : problem.textsOf) {
            const double share = 0.05 + 0.3 * random.uniform();
            const double level = 0.25 * std::pow(random.uniform(), 3) - 0.02;
            for (int text = 0; double& saving : savings.emplace_back(texts)) {
                saving = level + 0.03 * random.normal();
                if (random.chance(share)) {
                    holders.push_back(text);
                }
                ++text;
            }
        }
        problem.perplexities = [this](const std::vector<Description>& descriptions, int) {
            std::vector<double> values;
            for (const Description& each : descriptions) {
                EXPECT_TRUE(asked.emplace(each.text, each.candidates).second);
                values.push_back(perplexityOf(each));
            }
            return values;
        };
    }

    double perplexityOf(const Description& description) const
    {
        std::vector<double> best(12, -1);
        for (const int candidate : description.candidates) {
            best[candidate % 12] =
                std::max(best[candidate % 12], savings[candidate][description.text]);
        }
        double perplexity = 20 + description.text % 30;
        std::ranges::for_each(best,
                              [&](double saving) { perplexity *= saving > -1 ? 1 - saving : 1; });
        return perplexity;
    }

    double meanWith(const std::vector<int>& chosen) const
    {
        double sum = 0;
        for (int text = 0; text < texts; ++text) {
            Description description{text};
            std::ranges::copy_if(chosen, std::back_inserter(description.candidates), [&](int each) {
                return std::ranges::contains(problem.textsOf[each], text);
            });
            sum += perplexityOf(description);
        }
        return sum / texts;
    }
};

TEST(GreedySelection, TheExhaustiveSearchTakesTheBestAtEveryStep)
{
    Pile pile(1);
    pile.problem.isExhaustive = true;
    const auto [chosen, curve] = selectGreedily(pile.problem);
    ASSERT_EQ(chosen.size(), 10U);
    for (int step = 0; step < 10; ++step) {
        std::vector<int> trial(chosen.begin(), chosen.begin() + step + 1);
        EXPECT_NEAR(curve[step + 1], pile.meanWith(trial), 1e-9);
        for (trial.back() = 0; trial.back() < Pile::candidates; ++trial.back()) {
            EXPECT_GE(pile.meanWith(trial), curve[step + 1] - 1e-9);
        }
    }
}

TEST(GreedySelection, TheRaceEndsCloseToItWithAnExactCurveForFarLessWork)
{
    for (int seed = 1; seed <= 5; ++seed) {
        Pile exhaustive(seed);
        exhaustive.problem.isExhaustive = true;
        Pile fast(seed);
        const GreedyChoice choice = selectGreedily(fast.problem);
        EXPECT_LT(choice.curve.back(), 1.01 * selectGreedily(exhaustive.problem).curve.back());
        EXPECT_NEAR(choice.curve.back(), fast.meanWith(choice.chosen), 1e-9);
        EXPECT_LT(3 * fast.asked.size(), exhaustive.asked.size());
    }
}

TEST(GreedySelection, StopsWhenNothingHelps)
{
    Pile pile(1);
    std::ranges::for_each(pile.savings, [](auto& column) { std::ranges::fill(column, -0.1); });
    std::ranges::fill(pile.savings[7], 0.1);
    EXPECT_EQ(selectGreedily(pile.problem).chosen, std::vector{7});
}

} // namespace
} // namespace pairmark::stats
