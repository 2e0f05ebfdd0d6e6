#include "core/stats/Ranking.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pairmark::stats {
namespace {

double normalCdf(double z)
{
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// How many of the field truly lie above a score. It is tabulated, so that the cost stays linear.
class Headcount {
public:
    struct Count {
        double mean = 0;
        double variance = 0;
    };

    explicit Headcount(const std::vector<Estimate>& field)
        : m_counts(points)
    {
        for (const Estimate& score : field) {
            m_low = std::min(m_low, score.value - 4 * score.error);
            m_high = std::max(m_high, score.value + 4 * score.error);
        }
        for (const Estimate& score : field) {
            for (int point = 0; point < points; ++point) {
                const double z =
                    (score.value - std::lerp(m_low, m_high, point / (points - 1.0))) / score.error;
                if (z < -5) {
                    break;
                }
                const double above = z > 5 ? 1 : normalCdf(z);
                m_counts[point].mean += above;
                m_counts[point].variance += above * (1 - above);
            }
        }
    }

    Count above(double score) const
    {
        const double position =
            std::clamp((score - m_low) / (m_high - m_low), 0.0, 1.0) * (points - 1);
        const int left = std::min(int(position), points - 2);
        return {std::lerp(m_counts[left].mean, m_counts[left + 1].mean, position - left),
                std::lerp(m_counts[left].variance, m_counts[left + 1].variance, position - left)};
    }

private:
    static constexpr int points = 128;

    double m_low = -1;
    double m_high = 1;
    std::vector<Count> m_counts;
};

/// The rank at one end of the item's interval, widened by the others' luck. `side` is +1 or -1.
double rankLimit(const Headcount& headcount, const Estimate& score, bool isInField, int side)
{
    const auto othersAbove = [&](double value) {
        return headcount.above(value).mean
               - (isInField ? normalCdf((score.value - value) / score.error) : 0);
    };
    const double end = score.value - side * score.margin();
    const double middle = othersAbove(score.value);
    const double luck = std::max(0.0, headcount.above(end).variance - (isInField ? 0.025 : 0));
    return 1 + middle + side * std::hypot(othersAbove(end) - middle, 1.96 * std::sqrt(luck));
}

} // namespace

std::vector<RankRange> rankRanges(const std::vector<Estimate>& scores,
                                  const std::vector<bool>& isInField)
{
    std::vector<Estimate> field;
    std::vector<double> lows;
    std::vector<double> highs;
    for (std::size_t item = 0; item < scores.size(); ++item) {
        if (isInField[item] && scores[item].isKnown()) {
            field.push_back(scores[item]);
            lows.push_back(scores[item].low());
            highs.push_back(scores[item].high());
        }
    }
    std::ranges::sort(lows);
    std::ranges::sort(highs);
    const Headcount headcount(field);

    std::vector<RankRange> ranks(scores.size());
    for (std::size_t item = 0; item < scores.size(); ++item) {
        if (const Estimate& score = scores[item]; score.isKnown()) {
            const int others = int(field.size()) - (isInField[item] ? 1 : 0);
            const auto limit = [&](int side) {
                return std::clamp(
                    int(std::lround(rankLimit(headcount, score, isInField[item], side))), 1,
                    others + 1);
            };
            const auto clearlyAbove = lows.end() - std::ranges::upper_bound(lows, score.high());
            const auto clearlyBelow = std::ranges::lower_bound(highs, score.low()) - highs.begin();
            ranks[item] = {limit(-1), limit(1), others - int(clearlyAbove + clearlyBelow)};
        }
    }
    return ranks;
}

double probabilityOfBeating(const Estimate& one, const Estimate& other)
{
    return normalCdf((one.value - other.value) / std::hypot(one.error, other.error));
}

bool areTied(const Estimate& one, const Estimate& other)
{
    return one.low() <= other.high() && other.low() <= one.high();
}

Estimate averageOf(const std::vector<Estimate>& scores, const std::vector<double>& weights,
                   const Matrix& errorCorrelations, double sharedScaleVariance)
{
    // It is a part of each score's error. If it could exceed that, a high and a low score would
    // cancel to no error at all.
    const auto sharedErrorOf = [&](const Estimate& score) {
        constexpr double largestPart = 0.95;
        return std::clamp(std::sqrt(sharedScaleVariance) * score.value, -largestPart * score.error,
                          largestPart * score.error);
    };
    double count = 0;
    double sum = 0;
    double variance = 0;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (!scores[row].isKnown()) {
            continue;
        }
        count += weights[row];
        sum += weights[row] * scores[row].value;
        for (std::size_t column = 0; column < scores.size(); ++column) {
            if (scores[column].isKnown()) {
                const double correlation = errorCorrelations[row][column];
                variance += weights[row] * weights[column]
                            * (scores[row].error * scores[column].error * correlation
                               + (1 - correlation) * sharedErrorOf(scores[row])
                                     * sharedErrorOf(scores[column]));
            }
        }
    }
    return count > 0 ? Estimate{sum / count, std::sqrt(std::max(variance, 1e-12)) / count}
                     : Estimate();
}

double probabilityAbove(const Estimate& estimate, double limit)
{
    return probabilityOfBeating(estimate, {limit, 1e-12});
}

std::vector<double> chancesOfTop(const std::vector<Estimate>& scores, int count)
{
    std::vector<double> chances(scores.size(), 1);
    if (count >= std::ssize(scores)) {
        return chances;
    }
    // Few items in a large pile are anywhere near the cut, so first find where that falls.
    Random random(1);
    std::vector<double> drawn;
    std::vector<double> sorted;
    const auto drawCut = [&](const std::vector<std::size_t>& items, int places) {
        drawn.resize(items.size());
        std::ranges::transform(items, drawn.begin(), [&](std::size_t item) {
            return scores[item].value + scores[item].error * random.normal();
        });
        sorted = drawn;
        std::ranges::nth_element(sorted, sorted.begin() + places, std::greater());
        return sorted[places];
    };
    std::vector<std::size_t> contenders(scores.size());
    std::ranges::iota(contenders, 0);
    std::array<double, 20> cuts{};
    std::ranges::generate(cuts, [&] { return drawCut(contenders, count); });
    const auto range = std::ranges::minmax(cuts);
    int places = count;
    std::erase_if(contenders, [&](std::size_t item) {
        const bool isIn = scores[item].value - 5 * scores[item].error > range.max;
        places -= isIn ? 1 : 0;
        chances[item] = isIn ? 1 : 0;
        return isIn || scores[item].value + 5 * scores[item].error < range.min;
    });
    const int draws = int(std::clamp<std::size_t>(40'000'000 / contenders.size(), 1000, 10'000));
    for (int draw = 0; draw < draws; ++draw) {
        const double cut = drawCut(contenders, places);
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            chances[contenders[index]] += drawn[index] > cut ? 1.0 / draws : 0;
        }
    }
    return chances;
}

} // namespace pairmark::stats
