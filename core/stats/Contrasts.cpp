#include "core/stats/Contrasts.h"

#include <cmath>

namespace pairmark::stats {

Ratio ratioOf(const Share& share, const Share& base)
{
    const auto [lowOne, highOne] = wilsonInterval(share);
    const auto [lowBase, highBase] = wilsonInterval(base);
    const double product = share.rate() * base.rate();
    const auto termOf = [](double limit, const Share& of) {
        return limit * (2 * of.rate() - limit);
    };
    const auto rootOf = [&](double own, double other) {
        return product
               + std::sqrt(
                   std::max(0.0, product * product - termOf(own, share) * termOf(other, base)));
    };
    // The lower limit has its root moved into the denominator, as the base's term may be 0.
    return {share.rate() / base.rate(),
            share.hits > 0 ? termOf(lowOne, share) / rootOf(lowOne, highBase) : 0,
            rootOf(highOne, lowBase) / termOf(lowBase, base)};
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
