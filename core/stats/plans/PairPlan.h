#pragma once

#include "core/stats/Evidence.h"

namespace pairmark::stats {

/// The most comparisons that one item can have: every other item, in both positions. A judge asked
/// the same question twice mostly repeats itself, which would pass for new evidence.
constexpr int maxPerItem(int itemCount)
{
    return 2 * (itemCount - 1);
}

/// Random pairs that, with the existing ones, give every item `perItem` comparisons (at least 2).
///
/// From nothing, the graph is connected and regular, and each item is first as often as second.
/// Two items meet again, in the other order, only once they have run out of strangers. Items that
/// join later are linked to the earlier ones, which therefore end up with a few more.
std::vector<Pair> planPairs(int itemCount, int perItem, const std::vector<Pair>& existing,
                            std::uint64_t seed);

} // namespace pairmark::stats
