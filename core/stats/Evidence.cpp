#include "core/stats/Evidence.h"

#include <algorithm>
#include <utility>

namespace pairmark::stats {

std::vector<Call> Evidence::calls() const
{
    std::vector<Call> all;
    for (std::size_t pair = 0; pair < pairs.size(); pair = all.back().end()) {
        all.push_back({pair, sizeOf(pair)});
    }
    return all;
}

Lineup Evidence::lineupOf(Call call) const
{
    Lineup lineup(call.size);
    for (int place = 0; place < call.size; ++place) {
        lineup[place] = itemAt(call, place);
    }
    return lineup;
}

void Evidence::add(const Lineup& shown, std::span<const Verdict> given, int judge)
{
    std::vector<int> places;
    for (int place = 0; place < std::ssize(shown); ++place) {
        if (shown[place] != absent
            && std::ranges::find(shown, shown[place]) == shown.begin() + place) {
            places.push_back(place);
        }
    }
    sizes.resize(pairs.size(), 2);
    judges.resize(pairs.size());
    for (std::size_t second = 1; second < places.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            pairs.push_back({shown[places[first]], shown[places[second]]});
            std::size_t index = Call().pairAt(places[first], places[second]);
            for (std::vector<Verdict>& column : verdicts) {
                column.push_back(given[std::exchange(index, index + pairsAmong(shown.size()))]);
            }
        }
    }
    sizes.resize(pairs.size(), std::uint8_t(places.size()));
    judges.resize(pairs.size(), judge);
}

std::vector<Verdict> Evidence::verdictsIn(Call call) const
{
    std::vector<Verdict> given;
    given.reserve(verdicts.size() * pairsAmong(call.size));
    for (const std::vector<Verdict>& column : verdicts) {
        given.append_range(std::span(column).subspan(call.start, pairsAmong(call.size)));
    }
    return given;
}

} // namespace pairmark::stats
