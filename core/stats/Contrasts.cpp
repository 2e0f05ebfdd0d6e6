#include "core/stats/Contrasts.h"

#include <cmath>

namespace pairmark::stats {

Ratio ratioOf(const Share& share, const Share& base)
{
    const auto [lowOne, highOne] = wilsonInterval(share);
    const auto [lowBase, highBase] = wilsonInterval(base);
    const double product = share.rate() * base.rate();
    const auto limit = [&](double own, double other, double sign) {
        const double above = own * (2 * share.rate() - own);
        const double below = other * (2 * base.rate() - other);
        const double root = std::sqrt(std::max(0.0, product * product - above * below));
        // The first form is the second with the root moved down, where `below` may be 0.
        return sign < 0 ? (above > 0 ? above / (product + root) : 0) : (product + root) / below;
    };
    return {share.rate() / base.rate(), limit(lowOne, highBase, -1), limit(highOne, lowBase, 1)};
}

std::pair<double, double> wilsonInterval(const Share& share)
{
    const auto [hits, count] = share;
    const double z = Estimate{0, 1}.margin();
    const double centre = (hits + z * z / 2) / (count + z * z);
    const double half = z * std::sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z);
    return {centre - half, centre + half};
}

Estimate advantageOf(std::vector<TwinBouts> texts)
{
    const auto observed = double(texts.size());
    if (observed < 2) {
        return {};
    }
    // Half a win and half a loss keep the odds finite, and the error above 0.
    constexpr Bouts halfWin{.wins = 0.5, .calls = 0.5};
    constexpr Bouts halfLoss{.losses = 0.5, .calls = 0.5};
    texts.insert(texts.end(), {{halfWin, halfWin}, {halfLoss, halfLoss}});

    double advantage = 0;
    std::vector<double> influences(texts.size());
    for (const std::size_t order : {0UZ, 1UZ}) {
        for (const auto& [outcome, weight] :
             {std::pair(&Bouts::wins, 0.25), {&Bouts::losses, -0.25}}) {
            Share share;
            for (const TwinBouts& text : texts) {
                share.hits += text[order].*outcome;
                share.count += text[order].calls;
            }
            const double rate = share.rate();
            advantage += weight * std::log(rate / (1 - rate));
            for (std::size_t index = 0; index < texts.size(); ++index) {
                const Bouts& own = texts[index][order];
                influences[index] +=
                    weight * (own.*outcome - rate * own.calls) / (share.hits * (1 - rate));
            }
        }
    }
    double variance = 0;
    for (const double influence : influences) {
        variance += influence * influence;
    }
    // The last factor is about Student's t over the normal's z.
    return {advantage,
            std::sqrt(variance * observed / (observed - 1)) * (1 + 1.5 / (observed - 1))};
}

} // namespace pairmark::stats
