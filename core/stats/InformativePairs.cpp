#include "core/stats/InformativePairs.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <optional>
#include <queue>
#include <unordered_set>

namespace pairmark::stats {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;

/// The best of many partners would be so close that its verdicts look like coin tosses. Real
/// features would then fail the test against chance, and lose more than the choice gains.
constexpr int usualPartners = 4;
/// A few items' comparisons are too few to sway that test.
constexpr int focusedPartners = 96;
constexpr double usualVariance = 1.5 * 1.5;

/// Who has met whom, and in which position.
class Meetings {
public:
    Meetings(int itemCount, const std::vector<Pair>& existing)
        : m_leads(itemCount)
    {
        std::ranges::for_each(existing, [this](Pair pair) { add(pair); });
    }

    void add(Pair pair)
    {
        m_met.insert(keyOf(pair));
        ++m_leads[pair.first];
        --m_leads[pair.second];
    }

    bool haveMet(int one, int other) const { return has({one, other}) || has({other, one}); }

    /// The order that evens out their positions, or else the one that is still free.
    std::optional<Pair> freeOrder(int one, int other) const
    {
        Pair pair = m_leads[one] <= m_leads[other] ? Pair{one, other} : Pair{other, one};
        pair = has(pair) ? Pair{pair.second, pair.first} : pair;
        return one == other || has(pair) ? std::nullopt : std::optional(pair);
    }

private:
    bool has(Pair pair) const { return m_met.contains(keyOf(pair)); }

    std::unordered_set<std::uint64_t> m_met;
    std::vector<int> m_leads; ///< Times first, less times second.
};

class InformativePlanner {
public:
    InformativePlanner(const Beliefs& beliefs, const std::vector<Pair>& existing,
                       std::uint64_t seed)
        : m_items(int(beliefs.features.front().scores.size()))
        , m_means(beliefs.features.size(), m_items)
        , m_variances(beliefs.features.size(), m_items)
        , m_weights(beliefs.features.size())
        , m_matters(m_items, beliefs.focus.empty())
        , m_meetings(m_items, existing)
        , m_random(seed + existing.size())
        , m_order(m_items)
        , m_partners(!beliefs.focus.empty() && 4 * std::ssize(beliefs.focus) <= m_items
                         ? focusedPartners
                         : usualPartners)
    {
        for (int row = 0; const auto& [scores, weight] : beliefs.features) {
            double total = usualVariance;
            double count = 1;
            for (const Estimate& score : scores) {
                total +=
                    score.isKnown() ? score.value * score.value + score.error * score.error : 0;
                count += score.isKnown() ? 1 : 0;
            }
            for (int item = 0; const Estimate& score : scores) {
                m_means(row, item) = score.isKnown() ? score.value : 0;
                m_variances(row, item++) =
                    score.isKnown() ? score.error * score.error : total / count;
            }
            m_weights[row++] = weight * count / total;
        }
        for (const int item : beliefs.focus) {
            m_matters[item] = true;
        }
        std::ranges::iota(m_order, 0);
    }

    std::vector<Pair> plan(int count)
    {
        std::priority_queue<std::pair<double, int>> waiting;
        for (int item = 0; item < m_items; ++item) {
            if (m_matters[item]) {
                waiting.emplace(need(item), item);
            }
        }
        std::vector<Pair> pairs;
        while (std::ssize(pairs) < count && !waiting.empty()) {
            const auto [queuedNeed, item] = waiting.top();
            waiting.pop();
            // It has been somebody's partner since it was queued.
            if (need(item) < queuedNeed) {
                waiting.emplace(need(item), item);
            } else if (const std::optional<Pair> pair = bestPairFor(item)) {
                const ArrayXd information = informationIn(*pair);
                for (const int each : {pair->first, pair->second}) {
                    m_variances.col(each) -= m_variances.col(each).square() * information;
                }
                m_meetings.add(pairs.emplace_back(*pair));
                waiting.emplace(need(item), item);
            }
        }
        return pairs;
    }

private:
    double need(int item) const { return (m_weights * m_variances.col(item)).sum(); }

    ArrayXd informationIn(Pair pair) const
    {
        const ArrayXd soft =
            (m_variances.col(pair.first) + m_variances.col(pair.second)).unaryExpr(&softening);
        const ArrayXd odds =
            ((m_means.col(pair.first) - m_means.col(pair.second)) * soft.sqrt()).exp();
        return soft / (2 + odds + odds.inverse());
    }

    double gainFrom(Pair pair) const
    {
        const ArrayXd worth = m_weights * informationIn(pair);
        const auto share = [&](int item) {
            return m_matters[item] ? (worth * m_variances.col(item).square()).sum() : 0;
        };
        return share(pair.first) + share(pair.second);
    }

    /// A stranger beats any item that it has met in the other order.
    std::optional<Pair> bestPairFor(int item)
    {
        std::optional<Pair> best;
        std::pair bestMerit(false, -1.0);
        for (int tried = 0; tried < m_items && (tried < m_partners || !bestMerit.first); ++tried) {
            std::swap(m_order[tried], m_order[tried + m_random.below(m_items - tried)]);
            if (const std::optional<Pair> pair = m_meetings.freeOrder(item, m_order[tried])) {
                const std::pair merit(!m_meetings.haveMet(pair->first, pair->second),
                                      gainFrom(*pair));
                best = merit > bestMerit ? pair : best;
                bestMerit = std::max(merit, bestMerit);
            }
        }
        return best;
    }

    int m_items;
    ArrayXXd m_means; ///< A column for each item.
    ArrayXXd m_variances;
    ArrayXd m_weights;
    std::vector<bool> m_matters;
    Meetings m_meetings;
    Random m_random;
    std::vector<int> m_order;
    int m_partners;
};

} // namespace

std::vector<Pair> planInformativePairs(const Beliefs& beliefs, const std::vector<Pair>& existing,
                                       int count, std::uint64_t seed)
{
    return beliefs.features.empty() ? std::vector<Pair>()
                                    : InformativePlanner(beliefs, existing, seed).plan(count);
}

std::vector<Pair> planRandomPairs(int itemCount, const std::vector<Pair>& existing, int count,
                                  std::uint64_t seed)
{
    Meetings meetings(itemCount, existing);
    Random random(seed + existing.size());
    std::vector<Pair> pairs;
    for (int tries = 0; std::ssize(pairs) < count && tries < 20 * count; ++tries) {
        const int one = random.below(itemCount);
        const int other = random.below(itemCount);
        if (one != other && !meetings.haveMet(one, other)) {
            meetings.add(pairs.emplace_back(Pair{one, other}));
        }
    }
    return pairs;
}

} // namespace pairmark::stats
