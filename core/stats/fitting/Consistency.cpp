#include "core/stats/fitting/Consistency.h"

#include <algorithm>
#include <cmath>

namespace pairmark::stats {
namespace {

/// Each judge's mean direction: what it would answer about two equal items.
std::vector<double> leanings(const Evidence& evidence, const std::vector<Verdict>& verdicts)
{
    std::vector<double> sums(evidence.judgeCount);
    std::vector<double> counts(evidence.judgeCount);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        sums[evidence.judgeOf(index)] += direction(verdicts[index]);
        counts[evidence.judgeOf(index)] += std::abs(direction(verdicts[index]));
    }
    std::ranges::transform(sums, counts, sums.begin(),
                           [](double sum, double count) { return sum / std::max(count, 1.0); });
    return sums;
}

struct Record {
    int verdicts = 0;
    double net = 0;
    double variance = 0;
    double magnitude = 0;
    double magnitudeSquares = 0;
};

} // namespace

Consistency::Consistency(const Evidence& evidence, int feature)
{
    const std::vector<Verdict>& verdicts = evidence.verdicts[feature];
    const std::vector<double> leaning = leanings(evidence, verdicts);
    std::vector<Record> records(evidence.itemCount);
    std::vector<std::pair<std::int64_t, double>> meetings;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (const int won = direction(verdicts[index]); won != 0) {
            const double surprise = won - leaning[evidence.judgeOf(index)];
            // A judge that may stay silent speaks mostly of clear gaps, so its verdicts agree more.
            const double clarity = isOpen(verdicts[index]) ? 1 : 0.63;
            const auto [first, second] = evidence.pairs[index];
            for (const auto& [item, sign] : {std::pair(first, 1), std::pair(second, -1)}) {
                ++records[item].verdicts;
                records[item].net += sign * surprise;
                records[item].magnitude += clarity * std::abs(surprise);
                records[item].magnitudeSquares += clarity * clarity * surprise * surprise;
                records[item].variance += surprise * surprise;
            }
            meetings.emplace_back(std::int64_t(std::min(first, second)) * evidence.itemCount
                                      + std::max(first, second),
                                  surprise * surprise);
        }
    }
    // Only products of two verdicts that share an item vary, and twice as much if they share both.
    std::ranges::sort(meetings);
    double earlier = 0;
    for (std::size_t index = 0; index < meetings.size(); ++index) {
        const auto [pair, variance] = meetings[index];
        earlier = index > 0 && meetings[index - 1].first == pair
                      ? earlier + meetings[index - 1].second
                      : 0;
        m_variance += 8 * earlier * variance - 4 * variance * variance;
    }
    for (const Record& record : records) {
        m_variance += 2 * record.variance * record.variance;
        if (record.verdicts > 1) {
            m_statistic += record.net * record.net;
            m_mean += record.variance;
            m_agreementRoom += record.magnitude * record.magnitude - record.magnitudeSquares;
        }
    }
}

bool Consistency::beatsChance() const
{
    return z() > 2.326;
}

double Consistency::bayesFactor(double scoreSd) const
{
    // About how often, beyond chance, two verdicts on one item agree under the choice model.
    const double agreement = scoreSd * scoreSd / (scoreSd * scoreSd + 3.5);
    // A large expectation is capped, so that a model which expects too much cannot outvote plain
    // evidence.
    const double expected = std::min(3.0, normalised(m_mean + agreement * m_agreementRoom));
    return std::exp(std::clamp(expected * (z() - expected / 2), -50.0, 50.0));
}

double Consistency::normalised(double statistic) const
{
    if (m_variance < 1e-9 || m_mean < 1e-9) {
        return 0;
    }
    // The cube root of a χ² is nearly normal (Wilson and Hilferty, 1931).
    const double spread = m_variance / (9 * m_mean * m_mean);
    return (std::cbrt(statistic / m_mean) - 1 + spread) / std::sqrt(spread);
}

} // namespace pairmark::stats
