#include "core/stats/Order.h"

#include <algorithm>
#include <numeric>

namespace pairmark::stats {
namespace {

Verdict verdictFor(int lead)
{
    const int size = std::abs(lead);
    if (size == 0) {
        return Verdict::Equal;
    }
    return size == int(Gap::Slight) || size >= int(Gap::Clear)
               ? marginVerdict(lead > 0, size >= int(Gap::Clear))
               : winnerVerdict(lead > 0, false);
}

Gap gapBetween(std::span<const Verdict> column, Call call, int upper, int lower)
{
    const Verdict verdict = column[call.pairAt(std::min(upper, lower), std::max(upper, lower))];
    if (direction(verdict) != (upper < lower ? 1 : -1)) {
        return Gap::None;
    }
    if (!hasMargin(verdict)) {
        return Gap::Unstated;
    }
    return isRemarked(verdict) ? Gap::Clear : Gap::Slight;
}

} // namespace

std::string_view signOf(Gap gap)
{
    if (gap == Gap::None) {
        return "=";
    }
    return gap == Gap::Clear ? ">>" : ">";
}

std::vector<Verdict> Order::verdicts() const
{
    std::array<int, maxRanked> depths{};
    for (int rank = 1; rank < size; ++rank) {
        depths[places[rank]] = depths[places[rank - 1]] + int(gaps[rank - 1]);
    }
    std::vector<Verdict> all;
    all.reserve(pairsAmong(size));
    for (int second = 1; second < size; ++second) {
        for (int first = 0; first < second; ++first) {
            all.push_back(verdictFor(depths[second] - depths[first]));
        }
    }
    return all;
}

std::string Order::text(std::string_view space) const
{
    std::string words(1, char('A' + places[0]));
    for (int rank = 1; rank < size; ++rank) {
        words.append(space).append(signOf(gaps[rank - 1])).append(space) +=
            char('A' + places[rank]);
    }
    return words;
}

std::optional<Order> Order::read(std::string_view text)
{
    Order order;
    unsigned named = 0;
    std::string sign;
    for (const char each : text) {
        if (each < 'A' || each >= 'A' + maxRanked) {
            sign.append(each == ' ' ? 0 : 1, each);
            continue;
        }
        constexpr std::array stated{Gap::None, Gap::Slight, Gap::Clear};
        const auto* const gap = std::ranges::find(stated, sign, signOf);
        if (order.size == maxRanked || (order.size == 0 ? !sign.empty() : gap == stated.end())) {
            return std::nullopt;
        }
        if (order.size > 0) {
            order.gaps[order.size - 1] = *gap;
        }
        order.places[order.size++] = std::uint8_t(each - 'A');
        named |= 1U << unsigned(each - 'A');
        sign.clear();
    }
    const bool isWhole = order.size > 1 && sign.empty() && named + 1 == 1U << unsigned(order.size);
    return isWhole ? std::optional(order) : std::nullopt;
}

std::array<int, maxRanked> netWinsOf(std::span<const Verdict> column, Call call)
{
    std::array<int, maxRanked> wins{};
    for (int second = 1; second < call.size; ++second) {
        for (int first = 0; first < second; ++first) {
            const int won = direction(column[call.pairAt(first, second)]);
            wins[first] += won;
            wins[second] -= won;
        }
    }
    return wins;
}

std::optional<Order> orderOf(std::span<const Verdict> column, Call call)
{
    if (std::all_of(&column[call.start], &column[call.end() - 1] + 1,
                    [](Verdict each) { return each == Verdict::NotAsked; })) {
        return std::nullopt;
    }
    const std::array wins = netWinsOf(column, call);
    Order order{.size = call.size};
    const std::span places = std::span(order.places).first(call.size);
    std::ranges::iota(places, 0);
    std::ranges::sort(places, {}, [&](int place) { return std::pair(-wins[place], place); });
    for (int rank = 1; rank < call.size; ++rank) {
        order.gaps[rank - 1] = gapBetween(column, call, places[rank - 1], places[rank]);
    }
    return order;
}

} // namespace pairmark::stats
