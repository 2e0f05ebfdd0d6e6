#include "core/stats/plans/Lineups.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>
#include <utility>

namespace pairmark::stats {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;

/// The best of many companions would be so close that their verdicts look like coin tosses. Real
/// features would then fail the test against chance, and lose more than the choice gains.
constexpr int usualCandidates = 3;
/// A few items' comparisons are too few to sway that test.
constexpr int focusedCandidates = 48;
constexpr int maxCandidates = 64;
constexpr int maxFruitlessPasses = 30;
constexpr double usualVariance = 1.5 * 1.5;

/// Who has met whom, and in which place.
class Meetings {
public:
    Meetings(int itemCount, const std::vector<Lineup>& existing)
        : m_leads(itemCount)
        , m_readings(itemCount)
    {
        std::ranges::for_each(existing, [this](const Lineup& lineup) { note(lineup); });
    }

    int readings(int item) const { return m_readings[item]; }

    int countMet(int item, const Lineup& others) const
    {
        return int(std::ranges::count_if(
            others, [&](int other) { return m_met.contains(keyFor(item, other)); }));
    }

    /// Puts it in the order that evens out the items' places, or else in the opposite one. False if
    /// both have been used.
    bool add(Lineup& lineup)
    {
        std::ranges::stable_sort(lineup, {}, [this](int item) { return m_leads[item]; });
        if (m_used.contains(lineup)) {
            std::ranges::reverse(lineup);
        }
        if (m_used.contains(lineup)) {
            return false;
        }
        note(lineup);
        return true;
    }

private:
    static std::uint64_t keyFor(int one, int other)
    {
        return keyOf({std::min(one, other), std::max(one, other)});
    }

    void note(const Lineup& lineup)
    {
        m_used.insert(lineup);
        for (int place = 0; place < std::ssize(lineup); ++place) {
            m_leads[lineup[place]] += headStart(place, int(lineup.size()));
            ++m_readings[lineup[place]];
            for (int earlier = 0; earlier < place; ++earlier) {
                m_met.insert(keyFor(lineup[earlier], lineup[place]));
            }
        }
    }

    std::set<Lineup> m_used;
    std::unordered_set<std::uint64_t> m_met;
    std::vector<double> m_leads;
    std::vector<int> m_readings;
};

class LineupPlanner {
public:
    LineupPlanner(const Beliefs& beliefs, const std::vector<Lineup>& existing, int size,
                  std::uint64_t seed)
        : m_size(std::min(size, beliefs.itemCount))
        , m_means(beliefs.features.size(), beliefs.itemCount)
        , m_variances(beliefs.features.size(), beliefs.itemCount)
        , m_weights(beliefs.features.size())
        , m_meetings(beliefs.itemCount, existing)
        , m_random(seed + existing.size())
        , m_everyone(beliefs.itemCount)
        , m_focus(beliefs.focus)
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
        std::ranges::iota(m_everyone, 0);
    }

    std::vector<Lineup> plan(std::int64_t readings)
    {
        for (int fruitless = 0; readings > 0 && fruitless < maxFruitlessPasses;) {
            const std::int64_t made = pass(leastKnown(readings));
            readings -= made;
            fruitless = made > 0 ? 0 : fruitless + 1;
        }
        return std::move(m_planned);
    }

private:
    std::vector<int> leastKnown(std::int64_t count)
    {
        std::vector<int> items = m_focus.empty() ? m_everyone : m_focus;
        m_random.shuffle(items);
        if (count < std::ssize(items)) {
            std::vector<std::pair<double, int>> needs(m_everyone.size());
            for (const int item : items) {
                needs[item] = {(m_weights * m_variances.col(item)).sum(),
                               -m_meetings.readings(item)};
            }
            std::ranges::stable_sort(items, std::greater(), [&](int item) { return needs[item]; });
            items.resize(count);
            m_random.shuffle(items);
        }
        return items;
    }

    /// Returns how many of the items it found a new call for.
    std::int64_t pass(std::vector<int> waiting)
    {
        // Items in doubt need others beside them that are not.
        const int room = m_focus.empty() ? m_size : std::max(1, 2 * m_size / 3);
        std::int64_t made = 0;
        for (auto calls = (std::ssize(waiting) + room - 1) / room; calls > 0; --calls) {
            const auto own = (std::ssize(waiting) + calls - 1) / calls;
            Lineup lineup{waiting.back()};
            waiting.pop_back();
            while (std::ssize(lineup) < own) {
                addBest(lineup, waiting, usualCandidates);
                waiting.pop_back();
            }
            while (std::ssize(lineup) < (m_focus.empty() ? 2 : m_size)) {
                addBest(lineup, m_everyone,
                        4 * m_focus.size() <= m_everyone.size() ? focusedCandidates
                                                                : usualCandidates);
            }
            if (m_meetings.add(lineup)) {
                m_planned.push_back(std::move(lineup));
                made += own;
            }
        }
        return made;
    }

    /// Leaves the one that it adds at the end of the candidates.
    void addBest(Lineup& lineup, std::vector<int>& candidates, int wanted)
    {
        std::optional<std::pair<int, double>> bestMerit;
        std::size_t best = 0;
        for (std::size_t left = candidates.size(), tried = 0; left > 0; --left, ++tried) {
            if (bestMerit
                && std::cmp_greater_equal(tried, bestMerit->first == 0 ? wanted : maxCandidates)) {
                break;
            }
            std::swap(candidates[left - 1], candidates[m_random.below(left)]);
            if (const int item = candidates[left - 1]; !std::ranges::contains(lineup, item)) {
                const std::pair merit(-m_meetings.countMet(item, lineup),
                                      gainFrom(lineup.front(), item));
                if (merit > bestMerit) {
                    bestMerit = merit;
                    best = left - 1;
                }
            }
        }
        std::swap(candidates[best], candidates.back());
        lineup.push_back(candidates.back());
    }

    double gainFrom(int item, int companion) const
    {
        const ArrayXd soft =
            (m_variances.col(item) + m_variances.col(companion)).unaryExpr(&softening);
        const ArrayXd odds = ((m_means.col(item) - m_means.col(companion)) * soft.sqrt()).exp();
        return (m_weights * m_variances.col(item).square() * soft / (2 + odds + odds.inverse()))
            .sum();
    }

    int m_size;
    ArrayXXd m_means; ///< A column for each item.
    ArrayXXd m_variances;
    ArrayXd m_weights;
    Meetings m_meetings;
    Random m_random;
    std::vector<int> m_everyone;
    std::vector<int> m_focus;
    std::vector<Lineup> m_planned;
};

} // namespace

std::vector<Lineup> planLineups(const Beliefs& beliefs, const std::vector<Lineup>& existing,
                                int size, std::int64_t readings, std::uint64_t seed)
{
    return beliefs.itemCount < 2 || readings <= 0
               ? std::vector<Lineup>()
               : LineupPlanner(beliefs, existing, size, seed).plan(readings);
}

} // namespace pairmark::stats
