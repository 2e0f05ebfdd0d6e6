#include "core/rubric/plans/Shortfall.h"

#include <ranges>

namespace pairmark {
namespace {

/// Once it is known what is to be decided, that says when to stop, and the rubric needs only this.
constexpr double enoughBesideDecision = 0.7;
constexpr double acceptedDoubt = 0.1;
/// In SDs of the pile. An item that is known this well and still in doubt lies on the line itself.
constexpr double finestError = 0.15;
/// A feature that turns up late is worth a round of its own if this share of open calls cite it.
constexpr double commonlyCited = 0.05;

/// Each item's readings on one feature, in comparisons of two.
std::vector<int> worthsOn(FeatureId feature, const History& history)
{
    std::vector<int> worths(history.items.size());
    for (const int call : history.callsOn(feature)) {
        for (const int item : history.lineups[call]) {
            worths[item] += stats::worthOfReading(int(history.lineups[call].size()));
        }
    }
    return worths;
}

/// By the Spearman–Brown formula.
double readingsToReach(double target, double reliability, double readings)
{
    const auto odds = [](double share) {
        return std::clamp(share, 0.05, 0.995) / (1 - std::clamp(share, 0.05, 0.995));
    };
    return reliability >= target ? 0
                                 : std::max(0.5, readings * (odds(target) / odds(reliability) - 1));
}

double readingsEachOf(const std::vector<Feature>& features, const History& history, double target,
                      const Results& results, int size)
{
    const auto readingsOn = [&](FeatureId id) {
        return double(history.readingsOn(id)) / double(history.items.size());
    };
    const double openReadings = 2 * double(history.openCalls) / double(history.items.size());
    double most = 0;
    double sum = 0;
    double count = 0;
    double discoveredReadings = 0;
    for (const Feature& feature : features) {
        const FittedFeature* fitted = fittedOf(results, feature.id);
        const bool isDiscovered = feature.origin == Feature::Origin::Discovered;
        const double readings = readingsOn(feature.id);
        const double byName = readings - (feature.id == FeatureId::Overall ? openReadings : 0);
        if (fitted == nullptr || byName < firstReadings(size) - 0.5) {
            const bool isRare = isDiscovered && fitted != nullptr
                                && fitted->timesCited < commonlyCited * double(history.openCalls);
            most = std::max(most,
                            isRare ? 0 : std::max(1.0, std::round(firstReadings(size) - byName)));
        } else if (!fitted->beatsChance && !fitted->isKept) {
            continue; // It has had its trial, and looks like noise.
        } else if (isDiscovered) {
            sum += fitted->reliability;
            discoveredReadings += readings;
            ++count;
        } else {
            most = std::max(most, readingsToReach(target, fitted->reliability, readings));
        }
    }
    return count > 0
               ? std::max(most, readingsToReach(target, sum / count, discoveredReadings / count))
               : most;
}

/// Reliability is a mean over the items that have scores, and hides those that joined later.
std::vector<bool> laggardsOn(const FittedFeature& fitted, const History& history,
                             const Results& results)
{
    const std::vector<int> worths = worthsOn(fitted.feature.id, history);
    std::vector<int> sorted = worths;
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle);
    const double spread = fitted.spread();
    std::vector<bool> lags;
    for (const auto& [item, worth] : std::views::zip(history.items, worths)) {
        const int index = indexOfItem(results.items, item.id);
        // A late item's comparisons with anchors are not in the history, but do count in the fit.
        lags.push_back(index < 0 || !fitted.scores[index].isKnown()
                       || results.doubts[index].isCutOff || results.doubts[index].isThin
                       || (fitted.feature.id != FeatureId::Overall && 2 * worth < *middle
                           && fitted.scores[index].error > spread / 2));
    }
    return lags;
}

} // namespace

int firstReadings(int size)
{
    const int worth = stats::worthOfReading(size);
    return std::max(2, (stats::firmWorth + worth - 1) / worth);
}

const FittedFeature* fittedOf(const Results& results, FeatureId id)
{
    const auto found = std::ranges::find(results.features, id,
                                         [](const FittedFeature& each) { return each.feature.id; });
    const FittedFeature* feature = found == results.features.end() ? nullptr : &*found;
    return id == FeatureId::Overall ? &results.overall : feature;
}

Shortfall shortfallOf(const std::vector<Feature>& features, const History& history,
                      const Settings& settings, const Results& results,
                      const std::vector<double>& doubts, int size)
{
    const double target =
        std::min(settings.plan.targetReliability, doubts.empty() ? 1 : enoughBesideDecision);
    Shortfall shortfall;
    if (features.empty() || history.items.empty()) {
        return shortfall;
    }
    shortfall.readingsEach = readingsEachOf(features, history, target, results, size);
    if (shortfall.readingsEach > 0) {
        return shortfall;
    }
    std::vector<bool> isWanted(history.items.size());
    for (const Feature& feature : features) {
        if (feature.origin != Feature::Origin::Discovered) {
            std::ranges::transform(isWanted,
                                   laggardsOn(*fittedOf(results, feature.id), history, results),
                                   isWanted.begin(), std::logical_or());
        }
    }
    const double finest = finestError * results.overall.spread();
    for (int item = 0; item < std::ssize(history.items); ++item) {
        const int index = indexOfItem(results.items, history.items[item].id);
        if (isWanted[item]
            || (index >= 0 && !doubts.empty() && doubts[index] > acceptedDoubt
                && results.overall.scores[index].error > finest)) {
            shortfall.items.push_back(item);
        }
    }
    return shortfall;
}

} // namespace pairmark
