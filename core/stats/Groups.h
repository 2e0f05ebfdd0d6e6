#pragma once

#include <numeric>
#include <utility>
#include <vector>

namespace pairmark::stats {

/// Which items are linked by a chain of comparisons.
class Groups {
public:
    explicit Groups(int itemCount)
        : m_parents(itemCount)
        , m_sizes(itemCount, 1)
    {
        std::ranges::iota(m_parents, 0);
    }

    /// The same item for all that are linked.
    int leader(int item)
    {
        while (m_parents[item] != item) {
            item = m_parents[item] = m_parents[m_parents[item]];
        }
        return item;
    }

    int size(int item) { return m_sizes[leader(item)]; }

    void link(int one, int other)
    {
        one = leader(one);
        other = leader(other);
        if (one != other) {
            if (m_sizes[one] < m_sizes[other]) {
                std::swap(one, other);
            }
            m_parents[other] = one;
            m_sizes[one] += m_sizes[other];
        }
    }

private:
    std::vector<int> m_parents;
    std::vector<int> m_sizes;
};

} // namespace pairmark::stats
