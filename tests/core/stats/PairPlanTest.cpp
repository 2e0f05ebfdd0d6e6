#include "core/stats/plans/PairPlan.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace pairmark::stats {
namespace {

struct Graph {
    std::vector<int> timesFirst;
    std::vector<int> degrees;
    bool isConnected = false;
    std::size_t orderedPairs = 0;
    std::size_t unorderedPairs = 0;
};

Graph graphOf(int items, const std::vector<Pair>& pairs)
{
    Graph graph{std::vector<int>(items), std::vector<int>(items)};
    std::vector<int> group(items);
    std::ranges::iota(group, 0);
    std::set<Pair> unordered;
    for (const auto [first, second] : pairs) {
        EXPECT_NE(first, second);
        ++graph.timesFirst[first];
        ++graph.degrees[first];
        ++graph.degrees[second];
        std::ranges::replace(group, int(group[first]), int(group[second]));
        unordered.insert({std::min(first, second), std::max(first, second)});
    }
    graph.isConnected = std::ranges::count(group, group[0]) == items;
    graph.orderedPairs = std::set(pairs.begin(), pairs.end()).size();
    graph.unorderedPairs = unordered.size();
    return graph;
}

std::vector<Pair> extended(std::vector<Pair> pairs, int items, int perItem)
{
    std::ranges::copy(planPairs(items, perItem, pairs, 1), std::back_inserter(pairs));
    return pairs;
}

TEST(PairPlan, IsConnectedRegularAndBalancedAtAnySize)
{
    for (const int items : {2, 3, 4, 5, 6, 7, 11, 12, 13, 30, 31, 200}) {
        for (const int wanted : {2, 3, 4, 5, 10, 20}) {
            SCOPED_TRACE(testing::Message() << items << " items, " << wanted << " each");
            const int perItem = std::min(wanted, maxPerItem(items));
            const std::vector<Pair> pairs = planPairs(items, wanted, {}, items + wanted);
            const Graph graph = graphOf(items, pairs);
            EXPECT_EQ(std::ssize(pairs), (items * perItem + 1) / 2);
            EXPECT_EQ(graph.orderedPairs, pairs.size());
            EXPECT_TRUE(graph.isConnected);
            for (int item = 0; item < items; ++item) {
                EXPECT_GE(graph.degrees[item], perItem);
                EXPECT_LE(std::abs(2 * graph.timesFirst[item] - graph.degrees[item]),
                          2 * (perItem % 2));
            }
        }
    }
}

TEST(PairPlan, ItemsMeetOnlyOnceWhileThereAreStrangers)
{
    for (const int items : {12, 30, 200}) {
        const std::vector<Pair> pairs = planPairs(items, 10, {}, 3);
        EXPECT_EQ(graphOf(items, pairs).unorderedPairs, pairs.size());
    }
}

TEST(PairPlan, DependsOnTheSeedAlone)
{
    EXPECT_EQ(planPairs(40, 6, {}, 1), planPairs(40, 6, {}, 1));
    EXPECT_NE(planPairs(40, 6, {}, 1), planPairs(40, 6, {}, 2));
}

TEST(PairPlan, AddsOnlyWhatIsMissing)
{
    for (const int start : {2, 3, 4, 7}) {
        const std::vector<Pair> pairs = extended(extended({}, 30, start), 30, 10);
        EXPECT_EQ(pairs.size(), 150U);
        EXPECT_EQ(graphOf(30, pairs).degrees, std::vector<int>(30, 10));
        EXPECT_TRUE(planPairs(30, 10, pairs, 1).empty());
        EXPECT_TRUE(planPairs(30, 4, pairs, 1).empty());
    }
}

TEST(PairPlan, LateItemsAreLinkedToTheEarlierOnes)
{
    for (const int late : {1, 2, 5, 30, 300}) {
        const int items = 20 + late;
        const std::vector<Pair> pairs = extended(extended({}, 20, 10), items, 10);
        const Graph graph = graphOf(items, pairs);
        EXPECT_TRUE(graph.isConnected);
        EXPECT_GE(std::ranges::min(graph.degrees), 10);
        EXPECT_EQ(graph.orderedPairs, pairs.size());
        EXPECT_LE(std::ssize(pairs), 100 + 10 * late);
        EXPECT_TRUE(planPairs(items, 10, pairs, 1).empty());
    }
}

} // namespace
} // namespace pairmark::stats
