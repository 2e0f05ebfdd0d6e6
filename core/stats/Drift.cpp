#include "core/stats/Drift.h"

#include "core/stats/fitting/CalibratedEstimator.h"

#include <algorithm>
#include <numeric>

namespace pairmark::stats {
namespace {

constexpr double confident = 0.75;
constexpr double minGap = 0.15;
constexpr double minZ = 2.8;

/// Observed against expected outcomes. The verdicts of one call tend to err together, so the noise
/// is taken to be the model's or the scatter between calls, whichever is larger.
class Discrepancy {
public:
    void add(bool happened, double probability)
    {
        ++m_count;
        m_observed += happened ? 1 : 0;
        m_expected += probability;
        m_modelVariance += probability * (1 - probability);
        ++m_calls.back().first;
        m_calls.back().second += (happened ? 1 : 0) - probability;
    }

    void startCall() { m_calls.emplace_back(); }
    double observed() const { return m_observed / std::max(m_count, 1.0); }
    double expected() const { return m_expected / std::max(m_count, 1.0); }

    bool isClear() const
    {
        const double gap = observed() - expected();
        double scatter = 0;
        for (const auto& [count, excess] : m_calls) {
            scatter += std::pow(excess - count * gap, 2);
        }
        return std::abs(gap) > minGap
               && std::abs(gap) * m_count > minZ * std::sqrt(std::max(m_modelVariance, scatter));
    }

private:
    double m_count = 0;
    double m_observed = 0;
    double m_expected = 0;
    double m_modelVariance = 0;
    std::vector<std::pair<double, double>> m_calls; ///< Each one's outcomes, and their excess.
};

} // namespace

std::vector<Pair> probePairs(const Ruler& ruler)
{
    std::vector<double> totals(ruler.anchorCount());
    for (const Ruler::Feature& feature : ruler.features) {
        for (int anchor = 0; anchor < ruler.anchorCount(); ++anchor) {
            totals[anchor] += feature.anchors[anchor].isKnown() ? feature.anchors[anchor].value : 0;
        }
    }
    std::vector<int> order(totals.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](int anchor) { return totals[anchor]; });

    const int count = std::min(probeCount, int(order.size()) / 2);
    std::vector<Pair> pairs;
    for (int probe = 0; probe < count; ++probe) {
        const int weak = order[probe];
        const int strong = order[order.size() - count + probe];
        pairs.push_back(probe % 2 == 0 ? Pair{strong, weak} : Pair{weak, strong});
    }
    return pairs;
}

Drift measureDrift(const Ruler& ruler, const Evidence& probes)
{
    Discrepancy agreement;
    Discrepancy firstPicks;
    for (std::size_t index = 0; index < probes.pairs.size(); ++index) {
        agreement.startCall();
        firstPicks.startCall();
        for (std::size_t feature = 0; feature < ruler.features.size(); ++feature) {
            const Estimate& first = ruler.features[feature].anchors[probes.pairs[index].first];
            const Estimate& second = ruler.features[feature].anchors[probes.pairs[index].second];
            const int won = direction(probes.verdicts[feature][index]);
            if (won == 0 || !first.isKnown() || !second.isKnown()) {
                continue;
            }
            const double lead = first.value - second.value + ruler.features[feature].positionBias;
            const double variance = first.error * first.error + second.error * second.error;
            const double firstWins =
                std::lerp(logistic(lead * std::sqrt(softening(variance))), 0.5, usualLapse);
            firstPicks.add(won > 0, firstWins);
            if (const double favourite = std::max(firstWins, 1 - firstWins);
                favourite >= confident) {
                agreement.add((won > 0) == (firstWins > 0.5), favourite);
            }
        }
    }
    return {agreement.observed(), agreement.expected(), firstPicks.observed(),
            firstPicks.expected(),
            firstPicks.isClear()
                || (agreement.isClear() && agreement.observed() < agreement.expected())};
}

} // namespace pairmark::stats
