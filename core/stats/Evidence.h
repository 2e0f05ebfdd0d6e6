#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace pairmark::stats {

/// Two item indices, in the order in which the judge saw them.
struct Pair {
    int first = 0;
    int second = 0;

    auto operator<=>(const Pair&) const = default;
};

/// For hashing.
constexpr std::uint64_t keyOf(Pair pair)
{
    return std::uint64_t(pair.first) << 32U | std::uint64_t(pair.second);
}

/// What one comparison says about one feature.
enum class Verdict : std::uint8_t {
    NotAsked,     ///< Nothing.
    NotCited,     ///< The judge was free to cite the feature and did not: the gap is likely small.
    CitedFirst,   ///< The judge chose to cite it, for the first item.
    CitedSecond,  ///< The judge chose to cite it, for the second item.
    ForcedFirst,  ///< The judge had to name a winner, and named the first item.
    ForcedSecond, ///< The judge had to name a winner, and named the second item.
    SlightFirst,  ///< As forced, but it could have called the win clear, and did not.
    SlightSecond,
    ClearFirst, ///< As forced, and it called the win clear.
    ClearSecond,
    Equal, ///< The judge was asked, and found no difference.
};
inline constexpr int verdictKinds = 11;

/// +1 if the first item won, -1 if the second did, otherwise 0.
constexpr int direction(Verdict verdict)
{
    if (verdict < Verdict::CitedFirst || verdict == Verdict::Equal) {
        return 0;
    }
    return int(verdict) % 2 == 0 ? 1 : -1;
}

/// Whether the judge was free to stay silent.
constexpr bool isOpen(Verdict verdict)
{
    return verdict == Verdict::NotCited || verdict == Verdict::CitedFirst
           || verdict == Verdict::CitedSecond;
}

/// Whether the judge named a winner and said by how much.
constexpr bool hasMargin(Verdict verdict)
{
    return verdict >= Verdict::SlightFirst && verdict <= Verdict::ClearSecond;
}

/// Whether the judge chose to remark on the gap, by citing it or by calling it clear.
constexpr bool isRemarked(Verdict verdict)
{
    return verdict == Verdict::ClearFirst || verdict == Verdict::ClearSecond
           || (isOpen(verdict) && direction(verdict) != 0);
}

constexpr Verdict marginVerdict(bool firstWins, bool isClear)
{
    if (isClear) {
        return firstWins ? Verdict::ClearFirst : Verdict::ClearSecond;
    }
    return firstWins ? Verdict::SlightFirst : Verdict::SlightSecond;
}

constexpr Verdict winnerVerdict(bool firstWins, bool open)
{
    if (open) {
        return firstWins ? Verdict::CitedFirst : Verdict::CitedSecond;
    }
    return firstWins ? Verdict::ForcedFirst : Verdict::ForcedSecond;
}

constexpr Verdict withoutMargin(Verdict verdict)
{
    return hasMargin(verdict) ? winnerVerdict(direction(verdict) > 0, false) : verdict;
}

/// The items of one comparison, in the order in which the judge saw them.
using Lineup = std::vector<int>;
inline constexpr int absent = -1;

/// One comparison's run of pairs in the evidence.
struct Call {
    std::size_t start = 0;
    int size = 2; ///< How many items were shown.

    /// Of the items at these two places, the earlier one first.
    constexpr std::size_t pairAt(int first, int second) const
    {
        return start + std::size_t(second * (second - 1) / 2 + first);
    }
    constexpr std::size_t end() const { return pairAt(0, size); }
};

constexpr std::size_t pairsAmong(std::size_t items)
{
    return items * (items - 1) / 2;
}

/// Everything that an estimator is told.
///
/// A ranking stands here as all the pairs that it implies, in the order of Call::pairAt(). Those
/// are far from independent, so whatever weighs evidence must go by calls().
struct Evidence {
    int itemCount = 0;
    std::vector<Pair> pairs;
    std::vector<std::vector<Verdict>> verdicts; ///< [feature][pair]
    int judgeCount = 1;
    std::vector<int> judges; ///< One per pair. It may be left empty if there is one judge.
    /// For each pair, how many items its call showed. It may be left empty if that is always two.
    std::vector<std::uint8_t> sizes;

    int judgeOf(std::size_t pair) const { return judges.empty() ? 0 : judges[pair]; }
    int sizeOf(std::size_t pair) const { return sizes.empty() ? 2 : sizes[pair]; }

    /// About what it is worth beside a pair that had a call to itself.
    double weightOf(std::size_t pair) const { return 2.0 / sizeOf(pair); }

    std::vector<Call> calls() const;
    int itemAt(Call call, int place) const
    {
        return place == 0 ? pairs[call.start].first : pairs[call.pairAt(0, place)].second;
    }
    Lineup lineupOf(Call call) const;

    /// Adds a call, without the places that hold `absent` or an item again. Nothing is added if
    /// that leaves no pair. `given` is [feature][pair], over all the places.
    void add(const Lineup& shown, std::span<const Verdict> given, int judge = 0);
    /// What add() takes for this call.
    std::vector<Verdict> verdictsIn(Call call) const;
};

} // namespace pairmark::stats
