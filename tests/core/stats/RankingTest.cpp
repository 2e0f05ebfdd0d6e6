#include "core/stats/Ranking.h"

#include <gtest/gtest.h>

namespace pairmark::stats {
namespace {

std::tuple<int, int, int> asTuple(const RankRange& rank)
{
    return {rank.best, rank.worst, rank.ties};
}

TEST(Ranking, ThreeTiedItemsShareARankAndALateOneMovesNobody)
{
    const std::vector<Estimate> scores{{5, 0.2},  {0.05, 0.5}, {0, 0.5}, {-0.05, 0.5},
                                       {-5, 0.2}, {},          {9, 0.2}};
    const std::vector<RankRange> ranks =
        rankRanges(scores, {true, true, true, true, true, true, false});
    EXPECT_EQ(asTuple(ranks[0]), std::tuple(1, 1, 0));
    for (const int item : {1, 2, 3}) {
        EXPECT_EQ(asTuple(ranks[item]), std::tuple(2, 4, 2));
    }
    EXPECT_EQ(asTuple(ranks[4]), std::tuple(5, 5, 0));
    EXPECT_EQ(asTuple(ranks[5]), std::tuple(0, 0, 0));
    EXPECT_EQ(asTuple(ranks[6]), std::tuple(1, 1, 0));
}

TEST(Ranking, TheChanceOfBeatingFollowsFromBothErrors)
{
    EXPECT_NEAR(probabilityOfBeating({1, 0.6}, {0, 0.8}), 0.8413, 1e-4); // Φ(1)
    EXPECT_TRUE(areTied({1, 0.3}, {0, 0.3}));
    EXPECT_FALSE(areTied({1, 0.2}, {0, 0.2}));
}

TEST(Ranking, AnAverageKeepsTheErrorThatItsPartsShare)
{
    const std::vector<Estimate> scores{{1, 1}, {}, {3, 1}};
    EXPECT_DOUBLE_EQ(averageOf(scores, {1, 1, 1}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, 0).error,
                     std::sqrt(0.5));
    EXPECT_DOUBLE_EQ(averageOf(scores, {1, 1, 1}, {{1, 0, 1}, {0, 1, 0}, {1, 0, 1}}, 0).error, 1);
    EXPECT_DOUBLE_EQ(averageOf(scores, {1, 1, 1}, {{1, 0, 1}, {0, 1, 0}, {1, 0, 1}}, 0).value, 2);
    // A doubt about the whole scale does not average out.
    EXPECT_DOUBLE_EQ(averageOf(scores, {1, 1, 1}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, 0.1).error,
                     std::sqrt(0.65));
}

} // namespace
} // namespace pairmark::stats
