#include "core/rubric/plans/SmartPlan.h"

#include "core/base/Error.h"
#include "core/rubric/plans/Discovery.h"
#include "core/rubric/plans/PairedPlan.h"
#include "core/rubric/plans/Shortfall.h"
#include "core/stats/plans/Lineups.h"
#include "core/stats/plans/PairPlan.h"

#include <ranges>

namespace pairmark {
namespace {

/// A longer list makes for careless answers.
constexpr std::size_t maxAskedFeatures = 30;
constexpr int minTimesCited = 2;
/// In logits, between the first place and the last.
constexpr double overridingPositionBias = 2;
/// After this many readings an item, scores that are still noise call for pairs.
constexpr int fairTrialOfRankings = 5;

qint64 readingsFor(const History& history, int perItem)
{
    const int items = int(history.items.size());
    return qint64(items) * std::clamp(perItem, 0, std::max(0, stats::maxPerItem(items)));
}

/// Open comparisons say nothing about an added feature, so each has a budget of its own. That of
/// the overall score is the run's.
qint64 readingsLeft(FeatureId feature, const History& history, const Settings& settings)
{
    return std::max<qint64>(0,
                            readingsFor(history, settings.perItem) - history.readingsOn(feature));
}

/// Whether the scores show that this judge cannot keep several texts in order.
bool losesOrder(const History& history, const Results& results)
{
    if (!results.hasScores()
        || std::ranges::none_of(results.overall.rankingModels,
                                &std::optional<stats::RankingModel>::has_value)) {
        return false;
    }
    const double spread = std::sqrt(results.covariance.front().front());
    const auto goesByPlace = [&](const FittedJudge& each) {
        const stats::Estimate bias = each.positionBias;
        return each.judge.takesRequests()
               && std::abs(bias.value) - bias.margin() > std::max(overridingPositionBias, spread);
    };
    return std::ranges::any_of(results.judges, goesByPlace)
           || (results.overall.reliability < stats::usableReliability
               && history.readingsOn(FeatureId::Overall)
                      >= readingsFor(history, fairTrialOfRankings));
}

/// A small pile has smaller rankings, or the judge would be shown the same few again and again.
int sizeOfRankings(const History& history, const Results& results)
{
    return losesOrder(history, results)
               ? 2
               : std::clamp(int(history.items.size()) / 2, 2, history.rankingSize);
}

/// The overall score, the user's features, and the discovered ones from the most cited down.
std::vector<Feature> featuresToAsk(const History& history, const Results& results)
{
    std::vector<Feature> features = ownFeatures(history);
    // A few overall verdicts would displace a mean that every item has.
    if (results.overall.timesCited > 0) {
        features.insert(features.begin(), history.features.front());
    }
    for (const FittedFeature& fitted : results.features) {
        if (fitted.feature.origin == Feature::Origin::Discovered && mayBeAskedAbout(fitted.feature)
            && fitted.timesCited >= minTimesCited && features.size() <= maxAskedFeatures) {
            features.push_back(fitted.feature);
        }
    }
    return features;
}

stats::Beliefs beliefsAbout(const std::vector<Feature>& features, const History& history,
                            const Results& results, std::vector<int> focus)
{
    stats::Beliefs beliefs{.itemCount = int(history.items.size()), .focus = std::move(focus)};
    for (const Feature& feature : features) {
        const FittedFeature* fitted = fittedOf(results, feature.id);
        auto& [scores, weight] = beliefs.features.emplace_back();
        for (const Item& item : history.items) {
            const int index = indexOfItem(results.items, item.id);
            scores.push_back(fitted && index >= 0 ? fitted->scores[index] : stats::Estimate());
        }
        // Whether two items tie, or one makes a cut, is a matter of the overall score.
        const bool decides = feature.id == FeatureId::Overall && !beliefs.focus.empty()
                             && !results.isOverallAveraged;
        weight = decides ? double(features.size()) : 1;
    }
    return beliefs;
}

/// The calls in which the judge has already spoken about any of these.
std::vector<stats::Lineup> lineupsTouching(const std::vector<Feature>& features,
                                           const History& history)
{
    if (std::ranges::count(features, Feature::Origin::Added, &Feature::origin)
        < std::ssize(features)) {
        return history.lineups;
    }
    std::set<int> calls;
    for (const Feature& feature : features) {
        calls.insert_range(history.callsOn(feature.id));
    }
    return calls | std::views::transform([&](int call) { return history.lineups[call]; })
           | std::ranges::to<std::vector>();
}

/// `readings` are of the items in focus, or with none, of all.
ComparisonPlan rankings(const History& history, const Settings& settings, const Results& results,
                        const std::vector<Feature>& features, qint64 readings,
                        std::vector<int> focus = {})
{
    ComparisonPlan plan;
    plan.add(features, planLineups(beliefsAbout(features, history, results, std::move(focus)),
                                   lineupsTouching(features, history),
                                   sizeOfRankings(history, results), readings, settings.seed));
    return plan;
}

/// Features that are asked about together, what they lack, and the readings that are left for them.
struct Need {
    std::vector<Feature> features;
    Shortfall shortfall;
    qint64 left = 0;

    bool isEmpty() const { return shortfall.isEmpty() || left < 2; }
};

/// That of the whole rubric or, once its budget is spent, that of the user's own features.
Need needOf(const History& history, const Settings& settings, const Results& results,
            const std::vector<double>& doubts)
{
    const auto shortfallOn = [&](const std::vector<Feature>& features) {
        return shortfallOf(features, history, settings, results, doubts,
                           sizeOfRankings(history, results));
    };
    if (settings.plan.discovers && results.overall.timesCited > 0) {
        const std::vector<Feature> features = featuresToAsk(history, results);
        if (Need need{features, shortfallOn(features),
                      readingsLeft(FeatureId::Overall, history, settings)};
            // For a job, the overall verdicts count for nothing by themselves.
            !need.isEmpty() && (features.size() > 1 || !features.front().needsApproval)) {
            return need;
        }
    }
    Need need;
    for (const Feature& feature : ownFeatures(history)) {
        // With discovery off these are the whole rubric, and each costs little beside the readings.
        if (const qint64 left = readingsLeft(feature.id, history, settings);
            left > 1 && (!settings.plan.discovers || !shortfallOn({feature}).isEmpty())) {
            need.features.push_back(feature);
            need.left = std::max(need.left, left);
        }
    }
    need.shortfall = shortfallOn(need.features);
    return need;
}

/// An estimate from few readings is rough, so no round does more than double them.
qint64 readingsInRound(const Need& need, const History& history, int size, Pace pace)
{
    const double sofar =
        double(history.readingsOn(need.features.front().id)) / double(history.items.size());
    const double most =
        std::max<double>(firstReadings(size), pace == Pace::Live ? sofar / 2 : sofar);
    return std::min(
        need.left,
        readingsFor(history, int(std::ceil(std::min(need.shortfall.readingsEach, most)))));
}

Amount amountFor(qint64 readings, int size)
{
    return {(readings + size - 1) / size, readings};
}

} // namespace

Outlook outlookOf(const History& history, const Settings& settings,
                  const std::optional<Results>& results, const std::vector<double>& doubts)
{
    const ComparisonPlan opening = openingRound(history, settings);
    // Results that are about to change say nothing of where the plan will stop.
    const bool isCurrent =
        results && opening.calls() == 0 && history.unanswered() == 0 && history.isInUse;
    const Results unknown;
    const Results& known = isCurrent ? *results : unknown;
    if (!history.partners.empty()) {
        const qint64 calls = isCurrent ? nextRound(history, settings, known, {}, Pace::Live).calls()
                                       : 2 * std::ssize(history.partners);
        return {opening.open(), {calls, 2 * calls}, opening.open().readings + 2 * calls};
    }
    const int size = sizeOfRankings(history, known);
    if (isCurrent) {
        const Need need = needOf(history, settings, known, doubts);
        if (need.isEmpty()) {
            return {};
        }
        const ComparisonPlan next = nextRound(history, settings, known, doubts, Pace::Live);
        return next.calls() == 0 ? Outlook()
                                 : Outlook{{},
                                           amountFor(need.left, size),
                                           next.named().readings,
                                           !doubts.empty()
                                               && needOf(history, settings, known,
                                                         std::vector<double>(doubts.size()))
                                                      .isEmpty()};
    }
    qint64 left = settings.plan.discovers ? readingsLeft(FeatureId::Overall, history, settings)
                                                - opening.open().readings
                                          : 0;
    for (const Feature& feature : ownFeatures(history)) {
        left = std::max(left, readingsLeft(feature.id, history, settings));
    }
    left = std::max<qint64>(left, 0);
    const bool hasRanked = std::ssize(history.lineups) > history.openCalls;
    return {opening.open(), amountFor(left, size),
            opening.open().readings
                + (hasRanked ? 0 : std::min(left, readingsFor(history, firstReadings(size))))};
}

ComparisonPlan openingRound(const History& history, const Settings& settings)
{
    if (!history.partners.empty()) {
        return settings.plan.discovers ? pairedOpeningRound(history, settings)
                                       : pairedNamedRound(history, ownFeatures(history));
    }
    const Results unknown;
    if (!settings.plan.discovers && history.lineups.empty()) {
        const int each =
            std::min(settings.perItem, firstReadings(sizeOfRankings(history, unknown)));
        return rankings(history, settings, unknown, ownFeatures(history),
                        readingsFor(history, each));
    }
    ComparisonPlan plan;
    addOpenCalls(plan, history, openCallsDue(history, settings), settings.seed);
    return plan;
}

ComparisonPlan nextRound(const History& history, const Settings& settings, const Results& results,
                         const std::vector<double>& doubts, Pace pace)
{
    if (!history.partners.empty()) {
        return pairedNamedRound(history, featuresToAsk(history, results));
    }
    if (ComparisonPlan opening = openingRound(history, settings); opening.calls() > 0) {
        return opening;
    }
    const Need need = needOf(history, settings, results, doubts);
    const int size = sizeOfRankings(history, results);
    if (need.isEmpty()) {
        return {};
    }
    if (const std::vector<int>& items = need.shortfall.items; !items.empty()) {
        const qint64 readings = std::ssize(items) * (pace == Pace::Live ? 1 : 2);
        ComparisonPlan plan = rankings(history, settings, results, need.features, readings, items);
        // Their companions are read too.
        for (auto& [features, lineups] : plan.parts) {
            lineups.resize(std::min<std::size_t>(lineups.size(), need.left / size));
        }
        std::erase_if(plan.parts,
                      [](const ComparisonPlan::Part& part) { return part.lineups.empty(); });
        return plan;
    }
    const qint64 readings = readingsInRound(need, history, size, pace);
    ComparisonPlan plan = rankings(history, settings, results, need.features, readings);
    // The last round has none: what they turned up could no longer be asked about.
    if (need.features.front().id == FeatureId::Overall) {
        addOpenCalls(plan, history,
                     std::min(openCallsBeside(history, plan.calls()), (need.left - readings) / 2),
                     settings.seed);
    }
    return plan;
}

ComparisonPlan improvingRound(const History& history, const Settings& settings,
                              const Results& results, const std::vector<Feature>& features,
                              int perItem)
{
    for (const Feature& feature : features) {
        if (!mayBeAskedAbout(feature)) {
            throw inputError(
                feature.origin == Feature::Origin::Imported
                    ? Tr::tr("“%1” comes from imported verdicts, so the judge cannot add to it.")
                          .arg(feature.name)
                    : Tr::tr("“%1” is kept out of the rubric; keep it first.").arg(feature.name));
        }
    }
    return rankings(history, settings, results, features, readingsFor(history, perItem));
}

ComparisonPlan settlingRound(const History& history, const Settings& settings,
                             const Results& results, const std::vector<ItemId>& items, int perItem)
{
    std::vector<Feature> features = featuresToAsk(history, results);
    std::erase_if(features, [&](const Feature& feature) {
        const FittedFeature* fitted = fittedOf(results, feature.id);
        return fitted && !fitted->isKept;
    });
    if (features.empty()) {
        throw inputError(
            Tr::tr("The scores rest on imported features only, so the judge cannot add to them."));
    }
    std::vector<int> focus;
    for (const ItemId item : items) {
        focus.push_back(indexOfItem(history.items, item));
        if (focus.back() < 0) {
            throw inputError(
                Tr::tr("An item that has no text, or is left out, cannot be compared."));
        }
    }
    std::ranges::sort(focus);
    focus.erase(std::ranges::unique(focus).begin(), focus.end());
    return rankings(history, settings, results, features, perItem * std::ssize(focus), focus);
}

} // namespace pairmark
