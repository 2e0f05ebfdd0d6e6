#include "core/rubric/plans/SmartPlan.h"

#include "core/base/Error.h"
#include "core/rubric/plans/PairedPlan.h"
#include "core/stats/InformativePairs.h"
#include "core/stats/PairPlan.h"

namespace pairmark {
namespace {

/// About this many open comparisons find all but the rarest features.
constexpr int wantedOpenCalls = 100;
constexpr double openShareLater = 0.05;
constexpr qint64 minRoundSize = 20;
/// A longer list makes for careless answers.
constexpr std::size_t maxAskedFeatures = 30;
constexpr int minTimesCited = 2;

qint64 callsFor(const History& history, int perItem)
{
    const int items = int(history.items.size());
    return (qint64(items) * std::clamp(perItem, 0, std::max(0, stats::maxPerItem(items))) + 1) / 2;
}

/// The calls that the budget has left. Those on an added feature alone are extra to it.
qint64 budgetLeft(const History& history, const Settings& settings)
{
    const qint64 used = std::ssize(history.pairsOn(FeatureId::Overall));
    return settings.plan.discovers ? std::max<qint64>(0, callsFor(history, settings.perItem) - used)
                                   : 0;
}

/// Open comparisons say nothing about an added feature, so it has a budget of its own.
qint64 callsOwedTo(const Feature& feature, const History& history, const Settings& settings)
{
    return std::max<qint64>(0, callsFor(history, settings.perItem)
                                   - std::ssize(history.pairsOn(feature.id)));
}

/// Null if it is newer than the results.
const FittedFeature* fittedOf(const Results& results, FeatureId id)
{
    const auto found = std::ranges::find(results.features, id,
                                         [](const FittedFeature& each) { return each.feature.id; });
    const FittedFeature* feature = found == results.features.end() ? nullptr : &*found;
    return id == FeatureId::Overall ? &results.overall : feature;
}

/// Reliability is a mean over the items that have scores, and hides those that joined later.
bool hasLaggards(const FittedFeature& fitted, const History& history, const Results& results)
{
    std::vector<int> counts(history.items.size());
    for (const auto [first, second] : history.pairsOn(fitted.feature.id)) {
        ++counts[first];
        ++counts[second];
    }
    std::vector<double> errors;
    for (const Item& item : history.items) {
        const int index = indexOfItem(results.items, item.id);
        if (index < 0 || !fitted.scores[index].isKnown()) {
            return true;
        }
        errors.push_back(fitted.scores[index].error);
    }
    const auto medianOf = [](auto values) {
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    const int usualCount = counts.empty() ? 0 : medianOf(counts);
    const double usualError = errors.empty() ? 0 : medianOf(errors);
    for (std::size_t item = 0; item < counts.size(); ++item) {
        if (2 * counts[item] < usualCount && errors[item] > usualError) {
            return true;
        }
    }
    return false;
}

bool isShort(const Feature& feature, const History& history, const Settings& settings,
             const Results& results)
{
    const FittedFeature* fitted = fittedOf(results, feature.id);
    return fitted == nullptr || fitted->reliability < settings.plan.targetReliability
           || (feature.origin != Feature::Origin::Discovered
               && hasLaggards(*fitted, history, results));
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

/// A feature whose verdicts look like chance holds nothing up, once it has been asked about by
/// name.
bool isTargetMet(const History& history, const Settings& settings, const Results& results)
{
    const qint64 fairTrial = callsFor(history, 2);
    return std::ranges::none_of(featuresToAsk(history, results), [&](const Feature& feature) {
        const FittedFeature* fitted = fittedOf(results, feature.id);
        const bool isNoise = fitted && !fitted->beatsChance && !fitted->isKept
                             && std::ssize(history.pairsOn(feature.id)) >= fairTrial;
        return !isNoise && isShort(feature, history, settings, results);
    });
}

stats::Beliefs beliefsAbout(const std::vector<Feature>& features, const History& history,
                            const Results& results)
{
    stats::Beliefs beliefs;
    for (const Feature& feature : features) {
        const FittedFeature* fitted = fittedOf(results, feature.id);
        std::vector<stats::Estimate>& scores = beliefs.features.emplace_back().scores;
        for (const Item& item : history.items) {
            const int index = indexOfItem(results.items, item.id);
            scores.push_back(fitted && index >= 0 ? fitted->scores[index] : stats::Estimate());
        }
    }
    return beliefs;
}

/// The pairs on which the judge has already spoken about any of these.
std::vector<stats::Pair> pairsTouching(const std::vector<Feature>& features, const History& history)
{
    if (std::ranges::count(features, Feature::Origin::Added, &Feature::origin)
        < std::ssize(features)) {
        return history.pairs;
    }
    std::vector<stats::Pair> pairs;
    for (const Feature& feature : features) {
        pairs.append_range(history.pairsOn(feature.id));
    }
    return pairs;
}

ComparisonPlan namedRound(const History& history, const Settings& settings, const Results& results,
                          const std::vector<Feature>& features, qint64 calls)
{
    ComparisonPlan plan;
    plan.add(features,
             planInformativePairs(beliefsAbout(features, history, results),
                                  pairsTouching(features, history), int(calls), settings.seed));
    return plan;
}

qint64 roundSize(const History& history, const Settings& settings, qint64 left, Pace pace)
{
    const qint64 size = pace == Pace::Batched
                            ? callsFor(history, settings.perItem) * 2 / 5
                            : callsFor(history, std::max(1, settings.perItem / 10));
    const qint64 usual = std::max(size, minRoundSize);
    return left < usual * 3 / 2 ? left : usual;
}

/// The user's features that are still owed comparisons, and the most that any is owed.
std::pair<std::vector<Feature>, qint64> arrears(const History& history, const Settings& settings,
                                                const Results& results)
{
    std::pair<std::vector<Feature>, qint64> owed;
    for (const Feature& feature : ownFeatures(history)) {
        if (const qint64 calls = callsOwedTo(feature, history, settings);
            calls > 0 && isShort(feature, history, settings, results)) {
            owed.first.push_back(feature);
            owed.second = std::max(owed.second, calls);
        }
    }
    return owed;
}

} // namespace

Outlook outlookOf(const History& history, const Settings& settings,
                  const std::optional<Results>& results)
{
    const qint64 firstCalls = openingRound(history, settings).calls();
    // Results that are about to change say nothing of where the plan will stop.
    const bool isCurrent = results && firstCalls == 0 && history.unanswered == 0 && history.isInUse;
    const Results unknown;
    const Results& known = isCurrent ? *results : unknown;
    if (!history.partners.empty()) {
        return {firstCalls, isCurrent ? nextRound(history, settings, known, Pace::Live).calls()
                                      : 2 * std::ssize(history.partners)};
    }
    const qint64 opening = settings.plan.discovers ? firstCalls : 0;
    const bool isDone = isCurrent && isTargetMet(history, settings, known);
    const qint64 later = isDone ? 0 : std::max<qint64>(0, budgetLeft(history, settings) - opening);
    const auto open = qint64(openShareLater * double(later));
    const qint64 owed = std::max(arrears(history, settings, known).second, firstCalls - opening);
    return {opening + open, std::max(later - open, owed)};
}

ComparisonPlan openingRound(const History& history, const Settings& settings)
{
    if (!history.partners.empty()) {
        return settings.plan.discovers ? pairedOpeningRound(history, settings)
                                       : pairedNamedRound(history, ownFeatures(history));
    }
    const int items = std::max(1, int(history.items.size()));
    const int wanted = settings.plan.discovers ? (2 * wantedOpenCalls + items - 1) / items : 2;
    // With one each the items are not linked yet, which takes several further rounds.
    if (wanted == 1 && settings.perItem >= 4) {
        const qint64 missing =
            callsFor(history, 1) - std::ssize(history.pairsOn(FeatureId::Overall));
        ComparisonPlan plan;
        plan.add({}, stats::planRandomPairs(items, history.pairs, int(missing), settings.seed));
        return plan;
    }
    Settings opening = settings;
    opening.perItem = std::max(2, std::min(wanted, settings.perItem / 2));
    ComparisonPlan plan = plainPlan(history, opening);
    // Beside discovery, added features wait to share the named questions.
    std::erase_if(plan.parts, [&](const ComparisonPlan::Part& part) {
        return settings.plan.discovers && !part.features.empty();
    });
    return plan;
}

ComparisonPlan nextRound(const History& history, const Settings& settings, const Results& results,
                         Pace pace)
{
    if (!history.partners.empty()) {
        return pairedNamedRound(history, featuresToAsk(history, results));
    }
    if (const qint64 left = budgetLeft(history, settings);
        left > 0 && results.overall.timesCited > 0 && !isTargetMet(history, settings, results)) {
        const qint64 calls = roundSize(history, settings, left, pace);
        // The last round has none: what they turned up could no longer be asked about.
        const int open = calls == left ? 0 : int(std::ceil(openShareLater * double(calls)));
        ComparisonPlan plan =
            namedRound(history, settings, results, featuresToAsk(history, results), calls - open);
        if (plan.calls() > 0) {
            std::vector<stats::Pair> taken = history.pairs;
            taken.append_range(plan.parts.front().pairs);
            plan.add({},
                     stats::planRandomPairs(int(history.items.size()), taken, open, settings.seed));
            return plan;
        }
    }
    const auto [features, owed] = arrears(history, settings, results);
    return namedRound(history, settings, results, features,
                      roundSize(history, settings, owed, pace));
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
    return namedRound(history, settings, results, features, callsFor(history, perItem));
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
    stats::Beliefs beliefs = beliefsAbout(features, history, results);
    // Whether two items tie is a matter of the overall score.
    beliefs.features.front().weight = results.isOverallAveraged ? 1 : double(features.size());
    for (const ItemId item : items) {
        beliefs.focus.push_back(indexOfItem(history.items, item));
        if (beliefs.focus.back() < 0) {
            throw inputError(
                Tr::tr("An item that has no text, or is left out, cannot be compared."));
        }
    }
    ComparisonPlan plan;
    plan.add(features, planInformativePairs(beliefs, history.pairs, perItem * int(items.size()),
                                            settings.seed));
    return plan;
}

} // namespace pairmark
