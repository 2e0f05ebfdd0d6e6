#include "core/stats/plans/PairPlan.h"

#include "core/stats/Random.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace pairmark::stats {
namespace {

class Planner {
public:
    Planner(int itemCount, int perItem, const std::vector<Pair>& existing, std::uint64_t seed)
        : m_perItem(std::min(perItem, maxPerItem(itemCount)))
        , m_random(seed + existing.size())
        , m_items(itemCount)
        , m_timesFirst(itemCount)
        , m_timesSecond(itemCount)
    {
        std::ranges::iota(m_items, 0);
        m_random.shuffle(m_items);
        m_uses.reserve(std::size_t(itemCount) * m_perItem);
        for (const Pair pair : existing) {
            count(pair, 1);
        }
    }

    std::vector<Pair> plan()
    {
        connectNewcomers();
        std::vector<Pair> drawn = drawBalanced();
        repair(drawn);
        for (const Pair pair : drawn) {
            count(pair, -1);
            addIfNew(pair);
        }
        topUp();
        return std::move(m_planned);
    }

private:
    /// The cost of a pair that may not be used at all.
    static constexpr int forbidden = 100;

    int degree(int item) const { return m_timesFirst[item] + m_timesSecond[item]; }

    int uses(Pair pair) const
    {
        const auto found = m_uses.find(keyOf(pair));
        return found == m_uses.end() ? 0 : found->second;
    }

    /// How bad it would be to add the pair.
    int cost(Pair pair) const
    {
        return pair.first == pair.second ? forbidden
                                         : forbidden * uses(pair) + uses({pair.second, pair.first});
    }

    void count(Pair pair, int change)
    {
        m_uses[keyOf(pair)] += change;
        m_timesFirst[pair.first] += change;
        m_timesSecond[pair.second] += change;
    }

    bool addIfNew(Pair pair)
    {
        if (cost(pair) >= forbidden) {
            return false;
        }
        count(pair, 1);
        m_planned.push_back(pair);
        return true;
    }

    /// Puts `item` in the position that it has had less often, if that order is still free.
    bool link(int item, int other)
    {
        const Pair pair =
            m_timesFirst[item] <= m_timesSecond[item] ? Pair{item, other} : Pair{other, item};
        return addIfNew(pair) || addIfNew({pair.second, pair.first});
    }

    /// Chains the uncompared items into a ring, and spends half of their comparisons on the rest.
    void connectNewcomers()
    {
        std::vector<int> newcomers;
        std::vector<int> earlier;
        for (const int item : m_items) {
            (degree(item) == 0 ? newcomers : earlier).push_back(item);
        }
        for (std::size_t i = 0; i < newcomers.size(); ++i) {
            addIfNew({newcomers[i], newcomers[(i + 1) % newcomers.size()]});
        }
        std::ranges::stable_sort(earlier, {}, [this](int item) { return degree(item); });
        const std::size_t linksEach = m_perItem / 2;
        const std::size_t links =
            std::min(newcomers.size() * linksEach, earlier.size() * m_perItem);
        for (std::size_t i = 0; i < links; ++i) {
            link(newcomers[i / linksEach], earlier[i % earlier.size()]);
        }
    }

    /// Matches the missing first and second appearances at random, repeats and all.
    std::vector<Pair> drawBalanced()
    {
        std::vector<int> firsts;
        std::vector<int> seconds;
        for (const int item : m_items) {
            int lead = m_timesFirst[item] - m_timesSecond[item];
            for (int have = degree(item); have < m_perItem; ++have) {
                const bool goesFirst = lead == 0 ? firsts.size() <= seconds.size() : lead < 0;
                (goesFirst ? firsts : seconds).push_back(item);
                lead += goesFirst ? 1 : -1;
            }
        }
        while (firsts.size() > seconds.size() + 1 || seconds.size() > firsts.size() + 1) {
            const bool moreFirsts = firsts.size() > seconds.size();
            std::vector<int>& longer = moreFirsts ? firsts : seconds;
            (moreFirsts ? seconds : firsts).push_back(longer.back());
            longer.pop_back();
        }
        m_random.shuffle(firsts);
        m_random.shuffle(seconds);
        std::vector<Pair> drawn(std::min(firsts.size(), seconds.size()));
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            drawn[i] = {firsts[i], seconds[i]};
            count(drawn[i], 1);
        }
        return drawn;
    }

    /// Swaps second items between pairs until none repeats. A swap keeps every item's counts.
    void repair(std::vector<Pair>& drawn)
    {
        // Small, dense plans need the most tries, and some repeats there cannot be avoided.
        std::size_t triesLeft = 200'000 + 20 * drawn.size();
        for (bool flawed = drawn.size() > 1; flawed && triesLeft > 0;) {
            flawed = false;
            for (Pair& pair : drawn) {
                if (triesLeft > 0 && (uses(pair) > 1 || uses({pair.second, pair.first}) > 0)) {
                    flawed = true;
                    --triesLeft;
                    swapUnlessWorse(pair, drawn[m_random.below(drawn.size())]);
                }
            }
        }
    }

    void swapUnlessWorse(Pair& one, Pair& other)
    {
        if (&one == &other) {
            return;
        }
        const auto jointCost = [this](Pair a, Pair b) {
            const int costOfA = cost(a);
            count(a, 1);
            const int costOfB = cost(b);
            count(a, -1);
            return costOfA + costOfB;
        };
        count(one, -1);
        count(other, -1);
        if (jointCost({one.first, other.second}, {other.first, one.second})
            <= jointCost(one, other)) {
            std::swap(one.second, other.second);
        }
        count(one, 1);
        count(other, 1);
    }

    /// Serves the few items that an odd total or a dropped repeat left short: with strangers if
    /// there are any.
    void topUp()
    {
        std::size_t cursor = 0;
        for (const int item : m_items) {
            for (std::size_t tried = 0; degree(item) < m_perItem && tried < 2 * m_items.size();
                 ++tried) {
                const int other = m_items[cursor++ % m_items.size()];
                if (tried >= m_items.size() || cost({item, other}) == 0) {
                    link(item, other);
                }
            }
        }
    }

    int m_perItem;
    Random m_random;
    std::vector<int> m_items; ///< In random order.
    std::vector<int> m_timesFirst;
    std::vector<int> m_timesSecond;
    std::unordered_map<std::uint64_t, int> m_uses;
    std::vector<Pair> m_planned;
};

} // namespace

std::vector<Pair> planPairs(int itemCount, int perItem, const std::vector<Pair>& existing,
                            std::uint64_t seed)
{
    return itemCount < 2 ? std::vector<Pair>() : Planner(itemCount, perItem, existing, seed).plan();
}

} // namespace pairmark::stats
