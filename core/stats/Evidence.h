#pragma once

#include <compare>
#include <cstdint>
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
};
inline constexpr int verdictKinds = 10;

/// +1 if the first item won, -1 if the second did, otherwise 0.
constexpr int direction(Verdict verdict)
{
    if (verdict < Verdict::CitedFirst) {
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
    return verdict >= Verdict::SlightFirst;
}

/// Whether the judge chose to remark on the gap, by citing it or by calling it clear.
constexpr bool isRemarked(Verdict verdict)
{
    return verdict >= Verdict::ClearFirst || (isOpen(verdict) && direction(verdict) != 0);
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

/// Everything that an estimator is told.
struct Evidence {
    int itemCount = 0;
    std::vector<Pair> pairs;
    std::vector<std::vector<Verdict>> verdicts; ///< [feature][pair]
    int judgeCount = 1;
    std::vector<int> judges; ///< One per pair. It may be left empty if there is one judge.

    int judgeOf(std::size_t pair) const { return judges.empty() ? 0 : judges[pair]; }
};

} // namespace pairmark::stats
