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

/// What one comparison says about one feature.
enum class Verdict : std::uint8_t {
    NotAsked,     ///< Nothing.
    NotCited,     ///< The judge was free to cite the feature and did not: the gap is likely small.
    CitedFirst,   ///< The judge chose to cite it, for the first item.
    CitedSecond,  ///< The judge chose to cite it, for the second item.
    ForcedFirst,  ///< The judge had to name a winner, and named the first item.
    ForcedSecond, ///< The judge had to name a winner, and named the second item.
};

/// +1 if the first item won, -1 if the second did, otherwise 0.
constexpr int direction(Verdict verdict)
{
    if (verdict == Verdict::CitedFirst || verdict == Verdict::ForcedFirst) {
        return 1;
    }
    return verdict == Verdict::CitedSecond || verdict == Verdict::ForcedSecond ? -1 : 0;
}

/// Whether the judge was free to stay silent.
constexpr bool isOpen(Verdict verdict)
{
    return verdict == Verdict::NotCited || verdict == Verdict::CitedFirst
           || verdict == Verdict::CitedSecond;
}

constexpr Verdict winnerVerdict(bool firstWins, bool open)
{
    if (open) {
        return firstWins ? Verdict::CitedFirst : Verdict::CitedSecond;
    }
    return firstWins ? Verdict::ForcedFirst : Verdict::ForcedSecond;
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
