#include "core/rubric/plans/Discovery.h"

#include "core/stats/plans/Lineups.h"

namespace pairmark {
namespace {

/// A capable model has by then cited nearly every feature twice.
constexpr qint64 firstOpenCalls = 24;
constexpr qint64 furtherOpenCalls = 12;
constexpr qint64 maxOpenCalls = 100;
/// A larger pile can afford a longer look.
constexpr qint64 itemsPerOpenCall = 5;
/// The share of stray citations estimates the chance that the next is of something new (Good,
/// 1953).
constexpr double settledStrayShare = 0.08;

constexpr std::size_t largePile = 150;
constexpr qint64 rankingsPerOpenCall = 20;
constexpr qint64 maxTrickle = 50;

} // namespace

qint64 openCallsDue(const History& history, const Settings& settings)
{
    const qint64 items = std::ssize(history.items);
    const qint64 most = std::min(
        {maxOpenCalls, std::max<qint64>(1, items * settings.perItem / 4), items * (items - 1)});
    const qint64 first = std::min(most, std::max(firstOpenCalls, items / itemsPerOpenCall));
    if (!settings.plan.discovers) {
        return 0;
    }
    if (history.openCalls < first) {
        // Rankings that are under way were planned from enough, before items were added.
        const bool hasMovedOn = std::ssize(history.callsOn(FeatureId::Overall)) > history.openCalls;
        return hasMovedOn ? 0 : first - history.openCalls;
    }
    return history.strayShare > settledStrayShare
               ? std::clamp<qint64>(most - history.openCalls, 0, furtherOpenCalls)
               : 0;
}

qint64 openCallsBeside(const History& history, qint64 rankings)
{
    return history.items.size() < largePile ? 0
                                            : std::min(rankings / rankingsPerOpenCall, maxTrickle);
}

void addOpenCalls(ComparisonPlan& plan, const History& history, qint64 calls, int seed)
{
    std::vector<stats::Lineup> lineups = stats::planLineups(
        {.itemCount = int(history.items.size())}, history.lineups, 2, 2 * calls, seed);
    lineups.resize(std::min<std::size_t>(lineups.size(), calls));
    plan.add({}, std::move(lineups));
}

} // namespace pairmark
