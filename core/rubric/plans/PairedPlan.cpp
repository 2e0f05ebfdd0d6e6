#include "core/rubric/plans/PairedPlan.h"

#include "core/stats/Random.h"

#include <set>

namespace pairmark {
namespace {

constexpr std::size_t maxOpenPairs = 100;

} // namespace

ComparisonPlan pairedOpeningRound(const History& history, const Settings& settings)
{
    std::vector<stats::Pair> pairs = history.partners;
    stats::Random random(settings.seed);
    random.shuffle(pairs);
    const std::size_t wanted = std::min(pairs.size(), maxOpenPairs);
    const std::set<stats::Lineup> asked(std::from_range, history.lineups);
    std::erase_if(pairs, [&](stats::Pair pair) {
        return asked.contains({pair.first, pair.second})
               || asked.contains({pair.second, pair.first});
    });
    pairs.resize(std::min(pairs.size(),
                          wanted - std::min(wanted, history.callsOn(FeatureId::Overall).size())));
    for (stats::Pair& pair : pairs) {
        pair = random.chance(0.5) ? pair : stats::Pair{pair.second, pair.first};
    }
    ComparisonPlan plan;
    plan.add({}, pairs);
    return plan;
}

ComparisonPlan pairedNamedRound(const History& history, const std::vector<Feature>& features)
{
    // Features that lack the same pairs can share their calls.
    std::map<std::set<stats::Pair>, std::vector<Feature>> byHistory;
    for (const Feature& feature : features) {
        const std::vector<stats::Pair> asked = history.pairsOn(feature.id);
        if (feature.id != FeatureId::Overall) {
            byHistory[{asked.begin(), asked.end()}].push_back(feature);
        }
    }
    ComparisonPlan plan;
    for (auto& [asked, sharing] : byHistory) {
        if (features.front().id == FeatureId::Overall) {
            sharing.insert(sharing.begin(), features.front());
        }
        std::vector<stats::Pair> pairs;
        for (const auto [one, other] : history.partners) {
            for (const stats::Pair pair : {stats::Pair{one, other}, stats::Pair{other, one}}) {
                if (!asked.contains(pair)) {
                    pairs.push_back(pair);
                }
            }
        }
        plan.add(sharing, pairs);
    }
    return plan;
}

} // namespace pairmark
