#include "core/stats/fitting/Consistency.h"

#include <algorithm>
#include <cmath>

namespace pairmark::stats {
namespace {

/// Each judge's mean direction between the first item and the last: what it would answer if they
/// were equal.
std::vector<double> leanings(const Evidence& evidence, const std::vector<Call>& calls,
                             const std::vector<Verdict>& verdicts)
{
    std::vector<double> sums(evidence.judgeCount);
    std::vector<double> counts(evidence.judgeCount);
    for (const Call call : calls) {
        const int judge = evidence.judgeOf(call.start);
        for (int second = 1; second < call.size; ++second) {
            for (int first = 0; first < second; ++first) {
                const int won = direction(verdicts[call.pairAt(first, second)]);
                const double lead = headStart(first, call.size) - headStart(second, call.size);
                sums[judge] += won * lead;
                counts[judge] += std::abs(won) * lead * lead;
            }
        }
    }
    std::ranges::transform(sums, counts, sums.begin(),
                           [](double sum, double count) { return sum / std::max(count, 1.0); });
    return sums;
}

struct Record {
    int verdicts = 0;
    double net = 0;
    double netSquares = 0;
    double variance = 0;
    double varianceSquares = 0;
    double magnitude = 0;
    double magnitudeSquares = 0;
};

} // namespace

std::vector<Showing> showingsOf(const Evidence& evidence, int feature)
{
    const std::vector<Verdict>& verdicts = evidence.verdicts[feature];
    const std::vector<Call> calls = evidence.calls();
    const std::vector<double> leaning = leanings(evidence, calls, verdicts);
    std::vector<Showing> showings;
    for (const Call call : calls) {
        const std::array wins = netWinsOf(verdicts, call);
        if (std::ranges::all_of(wins, std::logical_not())) {
            continue;
        }
        for (int place = 0; place < call.size; ++place) {
            const double expected =
                leaning[evidence.judgeOf(call.start)] * call.size * headStart(place, call.size);
            showings.push_back({call, evidence.itemAt(call, place),
                                (wins[place] - expected) / std::sqrt(call.size - 1)});
        }
    }
    return showings;
}

Consistency::Consistency(const Evidence& evidence, int feature)
{
    const std::vector<Showing> showings = showingsOf(evidence, feature);
    std::vector<Record> records(evidence.itemCount);
    std::vector<std::pair<std::uint64_t, double>> meetings;
    for (std::span rest(showings); !rest.empty(); rest = rest.subspan(rest.front().call.size)) {
        const Call call = rest.front().call;
        double variance = 0;
        for (const Showing& showing : rest.first(call.size)) {
            variance += showing.surprise * showing.surprise / call.size;
        }
        // A judge that may stay silent speaks mostly of clear gaps, so its verdicts agree more.
        const double clarity = isOpen(evidence.verdicts[feature][call.start]) ? 1 : 0.63;
        for (const Showing& showing : rest.first(call.size)) {
            Record& record = records[showing.item];
            ++record.verdicts;
            record.net += showing.surprise;
            record.netSquares += showing.surprise * showing.surprise;
            record.magnitude += clarity * std::sqrt(variance);
            record.magnitudeSquares += clarity * clarity * variance;
            record.variance += variance;
            record.varianceSquares += variance * variance;
        }
        // In a larger call, one item's luck hardly bears on another's.
        for (std::size_t pair = call.start; pair < call.end() && call.size <= 3; ++pair) {
            const auto [low, high] =
                std::minmax(evidence.pairs[pair].first, evidence.pairs[pair].second);
            meetings.emplace_back(keyOf({low, high}), variance / (call.size - 1));
        }
    }
    // Only products of two calls that share an item vary, and more if they share two.
    std::ranges::sort(meetings);
    double earlier = 0;
    for (std::size_t index = 0; index < meetings.size(); ++index) {
        const auto [pair, covariance] = meetings[index];
        earlier = index > 0 && meetings[index - 1].first == pair
                      ? earlier + meetings[index - 1].second
                      : 0;
        m_variance += 8 * earlier * covariance;
    }
    for (const Record& record : records) {
        if (record.verdicts > 1) {
            m_variance += 2 * (record.variance * record.variance - record.varianceSquares);
            m_statistic += record.net * record.net - record.netSquares + record.variance;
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
