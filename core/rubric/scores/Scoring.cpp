#include "core/rubric/scores/Scoring.h"

#include "core/base/Tr.h"
#include "core/stats/Ranking.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "core/stats/paper/PaperEstimator.h"

#include <ranges>

namespace pairmark {
namespace {

bool isPaired(const stats::Evidence& evidence)
{
    std::vector<int> partners(evidence.itemCount, -1);
    const auto isFaithful = [&](int item, int other) {
        const int earlier = std::exchange(partners[item], other);
        return earlier < 0 || earlier == other;
    };
    return std::ranges::all_of(evidence.pairs, [&](stats::Pair pair) {
        return isFaithful(pair.first, pair.second) && isFaithful(pair.second, pair.first);
    });
}

stats::Fit estimate(const stats::Evidence& evidence, const FitSettings& settings,
                    bool areWithinPairs, Monitor& monitor)
{
    const stats::StopCheck shouldStop = [&] { return monitor.isCancelled(); };
    stats::Fit fit =
        settings.estimator == u"paper"
            ? stats::fitPaper(evidence, {.ridge = settings.lambda, .shouldStop = shouldStop})
            : stats::fitCalibrated(evidence, {.shouldStop = shouldStop});
    monitor.throwIfCancelled();
    // Half of the scores' variance lies between the pairs, where nothing is claimed.
    for (stats::FeatureFit& feature : fit.features) {
        if (areWithinPairs && feature.beatsChance) {
            feature.reliability = std::min(2 * feature.reliability, 0.99);
        }
    }
    return fit;
}

bool deservesPlace(const FittedFeature& fitted, double minReliability)
{
    if (fitted.feature.choice != Feature::Choice::Auto) {
        return fitted.feature.choice == Feature::Choice::Keep;
    }
    return fitted.feature.id == FeatureId::Overall
           || (!fitted.feature.isBarred() && fitted.timesCited > 0
               && fitted.reliability >= minReliability);
}

/// The overall score, then the features from the most cited down. The evidence is put in that
/// order.
std::vector<FittedFeature> byCitations(const std::vector<Feature>& features,
                                       stats::Evidence& evidence)
{
    std::vector<std::pair<FittedFeature, std::vector<stats::Verdict>>> columns;
    const std::vector<stats::Call> calls = evidence.calls();
    for (std::size_t index = 0; index < features.size(); ++index) {
        const auto cited = std::ranges::count_if(calls, [&](stats::Call call) {
            const stats::Verdict verdict = evidence.verdicts[index][call.start];
            return verdict != stats::Verdict::NotAsked && verdict != stats::Verdict::NotCited;
        });
        columns.emplace_back(
            FittedFeature{.feature = features[index], .timesCited = int(cited), .isKept = true},
            std::move(evidence.verdicts[index]));
    }
    std::ranges::stable_sort(columns.begin() + 1, columns.end(), std::greater(),
                             [](const auto& column) { return column.first.timesCited; });
    std::vector<FittedFeature> fitted;
    for (auto& [feature, verdicts] : columns) {
        evidence.verdicts[fitted.size()] = std::move(verdicts);
        fitted.push_back(std::move(feature));
    }
    return fitted;
}

/// Takes in a fit of the features that are still kept, and drops those that do not deserve to be,
/// with their evidence. Returns whether there were any.
bool dropUndeserving(std::vector<FittedFeature>& all, const stats::Fit& fit,
                     stats::Evidence& evidence, double minReliability)
{
    std::vector<std::vector<stats::Verdict>> kept;
    for (std::size_t index = 0; FittedFeature& fitted : all) {
        if (fitted.isKept) {
            const stats::FeatureFit& latest = fit.features[index];
            fitted.reliability = latest.reliability;
            fitted.beatsChance = latest.beatsChance;
            fitted.scaleVariance = latest.scaleVariance;

            fitted.luck = latest.luck;
            fitted.rankingModels = latest.rankingModels;
            fitted.positionBiases = latest.positionBiases;
            fitted.clarityBiases = latest.clarityBiases;
            fitted.scores = latest.scores;
            fitted.isKept = deservesPlace(fitted, minReliability);
            if (fitted.isKept) {
                kept.push_back(std::move(evidence.verdicts[index]));
            }
            ++index;
        }
    }
    evidence.verdicts = std::move(kept);
    return evidence.verdicts.size() < fit.features.size();
}

/// Whether there are other judges, and none of them named an overall winner.
bool restsOnPersonAlone(const Verdicts& verdicts)
{
    const stats::Evidence& evidence = verdicts.evidence;
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        if (direction(evidence.verdicts.front()[index]) != 0
            && verdicts.judgeOf(index).kind != Judge::Kind::Person) {
            return false;
        }
    }
    return verdicts.judges.size() > 1;
}

/// Whether the judge's overall verdicts may rest on something that the user has taken out, or has
/// never approved.
bool isOverallSwayed(const Verdicts& verdicts, const std::vector<FittedFeature>& features)
{
    return verdicts.hasDiscardedWordings || features.front().feature.needsApproval
           || std::ranges::any_of(features, [](const FittedFeature& fitted) {
                  // A discovered feature was cited, even if its citations have since been moved.
                  return (fitted.feature.choice == Feature::Choice::Drop
                          || fitted.feature.isBarred())
                         && (fitted.timesCited > 0
                             || fitted.feature.origin == Feature::Origin::Discovered);
              });
}

/// Features inform one another, so those verdicts would otherwise still reach every score.
void forgetOverallVerdicts(Verdicts& verdicts)
{
    for (const auto& [pair, verdict] : std::views::enumerate(verdicts.evidence.verdicts.front())) {
        verdict =
            verdicts.judgeOf(pair).kind == Judge::Kind::Person ? verdict : stats::Verdict::NotAsked;
    }
}

void shareWithTwins(Results& results)
{
    for (const auto& [index, item] : std::views::enumerate(results.items)) {
        if (item.twinOf) {
            const int first = indexOfItem(results.items, *item.twinOf);
            results.doubts[index] = results.doubts[first];
            results.overall.scores[index] = results.overall.scores[first];
            for (FittedFeature& fitted : results.features) {
                fitted.scores[index] = fitted.scores[first];
            }
        }
    }
}

/// Makes the overall score the rubric's mean.
void averageRubric(Results& results, const stats::Fit& fit)
{
    FittedFeature& overall = results.overall;
    const std::vector<double> weights = results.weights();
    std::vector<std::size_t> required;
    for (std::size_t feature = 0; feature < weights.size(); ++feature) {
        // A feature that was given a weight, or has no verdicts at all, cannot be passed over in
        // silence.
        if (weights[feature] > 0
            && (results.isWeighted() || results.scored()[feature]->timesCited == 0)) {
            required.push_back(feature);
        }
    }
    double spread = 0;
    double noise = 0;
    std::vector<stats::Estimate> scores(fit.features.size());
    for (std::size_t item = 0; item < overall.scores.size(); ++item) {
        std::ranges::transform(fit.features, scores.begin(),
                               [&](const auto& feature) { return feature.scores[item]; });
        // An item's mean over fewer of the weighted features could not be set beside the others'.
        const bool isPartial = std::ranges::any_of(
            required, [&](std::size_t feature) { return !scores[feature].isKnown(); });
        if (const stats::Estimate mean = overall.scores[item] =
                isPartial
                    ? stats::Estimate()
                    : averageOf(scores, weights, fit.errorCorrelations, fit.sharedScaleVariance);
            mean.isKnown()) {
            spread += mean.value * mean.value;
            noise += mean.error * mean.error;
        }
    }

    // Averaging features that are noise must not make a score that looks sound.
    const bool isSound =
        std::any_of(fit.features.begin() + 1, fit.features.end(), [](const auto& feature) {
            return feature.beatsChance || feature.reliability >= stats::usableReliability;
        });
    overall.reliability = isSound && spread > 0 ? spread / (spread + noise) : 0;
}

} // namespace

std::optional<Results> scoreItems(Project& project, const FitSettings& settings, Monitor& monitor)
{
    return scoreItems(deriveVerdicts(project), settings, monitor);
}

std::optional<Results> scoreItems(Verdicts verdicts, const FitSettings& settings, Monitor& monitor)
{
    stats::Evidence& evidence = verdicts.evidence;
    if (evidence.pairs.empty()) {
        return std::nullopt;
    }
    monitor.progress({.activity = Tr::tr("Scoring")});
    const bool areWithinPairs = verdicts.hasPreferences && isPaired(evidence);
    const bool isOverallOwn = restsOnPersonAlone(verdicts);
    std::vector<FittedFeature> fitted = byCitations(verdicts.features, evidence);
    // A few verdicts of the user's must not displace a mean that every item has.
    fitted.front().timesCited = isOverallOwn ? 0 : fitted.front().timesCited;
    const bool isSwayed = isOverallSwayed(verdicts, fitted);
    if (isSwayed) {
        forgetOverallVerdicts(verdicts);
    }

    // Features inform one another, so one that is dropped must leave no trace in the rest.
    stats::Fit fit = estimate(evidence, settings, areWithinPairs, monitor);
    while (dropUndeserving(fitted, fit, evidence, settings.minReliability)) {
        fit = estimate(evidence, settings, areWithinPairs, monitor);
    }

    Results results{.items = std::move(verdicts.items),
                    .doubts = areWithinPairs ? std::vector<stats::Doubts>(evidence.itemCount)
                                             : stats::diagnose(evidence, fit),
                    .overall = std::move(fitted.front()),
                    .features = {std::make_move_iterator(fitted.begin() + 1),
                                 std::make_move_iterator(fitted.end())},
                    .covariance = fit.covariance,
                    .sharedScaleVariance = fit.sharedScaleVariance,
                    .converged = fit.converged,
                    .minReliability = settings.minReliability,
                    .presetReliability = settings.presetReliability,
                    .isPaired = areWithinPairs,
                    .isLate = std::vector<bool>(evidence.itemCount)};
    for (const Judge& judge : verdicts.judges) {
        results.judges.push_back({judge, fit.positionBiases[results.judges.size()]});
    }
    results.isOverallAveraged = isSwayed || results.overall.timesCited == 0 || results.isWeighted();
    if (results.isOverallAveraged) {
        averageRubric(results, fit);
    }
    results.overall.shownScale = ShownScale::standardFor(results);
    for (FittedFeature& feature : results.features) {
        feature.shownScale = results.overall.shownScale;
    }
    shareWithTwins(results);
    return results;
}

} // namespace pairmark
