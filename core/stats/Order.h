#pragma once

#include "core/stats/Evidence.h"

#include <array>
#include <optional>
#include <span>
#include <string>

namespace pairmark::stats {

/// The most items that one ranking can hold.
inline constexpr int maxRanked = 12;

/// How far one item of a ranking stands above the next.
enum class Gap : std::uint8_t {
    None = 0,
    Slight = 1,
    Unstated = 2, ///< An item that stood between them has gone, or no margins were asked for.
    Clear = 32,   ///< More than any run of the others adds up to.
};

std::string_view signOf(Gap gap);

/// What one ranking says about one feature. Items go by their places in the order shown.
struct Order {
    int size = 0;
    std::array<std::uint8_t, maxRanked> places{}; ///< From the strongest to the weakest.
    std::array<Gap, maxRanked> gaps{};            ///< Below each of those but the last.

    /// On each of the call's pairs.
    std::vector<Verdict> verdicts() const;

    /// Such as "C > A >> F = B", with a letter for each place. A gap that is unstated reads as
    /// slight.
    std::string text(std::string_view space = " ") const;
    /// Nothing unless it names each of its first letters of the alphabet once.
    static std::optional<Order> read(std::string_view text);
};

/// The ranking behind the verdicts on a call's pairs, or nothing if there are none. Those of merged
/// features may run in a circle, so it goes by each item's wins less its losses.
std::optional<Order> orderOf(std::span<const Verdict> column, Call call);

/// Each place's wins less its losses.
std::array<int, maxRanked> netWinsOf(std::span<const Verdict> column, Call call);

/// From ½ for the item shown first to −½ for the last: its share of the position bias.
constexpr double headStart(int place, int size)
{
    return 0.5 - double(place) / (size - 1);
}

} // namespace pairmark::stats
