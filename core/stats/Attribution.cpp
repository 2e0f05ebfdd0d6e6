#include "core/stats/Attribution.h"

#include "core/stats/fitting/CalibratedEstimator.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace pairmark::stats {
namespace {

constexpr std::size_t attributionFolds = 5;
constexpr std::size_t minVerdicts = 20;

/// The pairs of a call that share no item, and so no luck: the first with the last, and inwards.
std::vector<std::size_t> separatePairs(const std::vector<Call>& calls)
{
    std::vector<std::size_t> pairs;
    for (const Call call : calls) {
        for (int place = 0; place < call.size / 2; ++place) {
            pairs.push_back(call.pairAt(place, call.size - 1 - place));
        }
    }
    return pairs;
}

Fit fitFeaturesWithout(const std::vector<Call>& fold, Evidence evidence,
                       const StopCheck& shouldStop)
{
    evidence.verdicts.erase(evidence.verdicts.begin());
    for (std::vector<Verdict>& column : evidence.verdicts) {
        for (const Call call : fold) {
            std::fill_n(&column[call.start], pairsAmong(call.size), Verdict::NotAsked);
        }
    }
    return fitCalibrated(evidence, {.shouldStop = shouldStop});
}

/// Adds to the sum of the gaps' variances, too.
void observe(Observations& observations, const Fit& fit, Pair pair, bool firstWins)
{
    std::vector<double> gaps;
    observations.noise.resize(fit.features.size());
    for (auto noise = observations.noise.begin(); const FeatureFit& feature : fit.features) {
        const auto scoreOf = [&](int item) {
            const Estimate prior{0, std::sqrt(fit.covariance[gaps.size()][gaps.size()])};
            return feature.scores[item].isKnown() ? feature.scores[item] : prior;
        };
        const Estimate first = scoreOf(pair.first);
        const Estimate second = scoreOf(pair.second);
        *noise++ += first.error * first.error + second.error * second.error;
        gaps.push_back(first.value - second.value);
    }
    observations.add(std::move(gaps), firstWins ? 1 : 0);
    observations.items.push_back(pair);
}

void explainByFeatures(Attribution& attribution, Observations observations, const Fit& fit)
{
    for (double& noise : observations.noise) {
        noise /= double(observations.outcomes.size());
    }
    Regression regression = regress(observations);
    // A feature whose scores are all too wide gets a weight that is too small.
    for (std::size_t feature = 0; feature < fit.features.size(); ++feature) {
        Estimate& weight = regression.weights[feature];
        weight.error =
            std::hypot(weight.error, weight.value * std::sqrt(fit.features[feature].scaleVariance));
    }
    attribution.weights = regression.weights;
    attribution.shares = sharesOf(regression, observations.predictors);
    attribution.accuracy = crossValidate(observations);
}

Attribution habitsOf(const Evidence& evidence, int judge, const std::vector<int>& lengths)
{
    Attribution attribution;
    Observations byLength{.isBinary = true};
    double firstWins = 0;
    double longerWins = 0;
    for (const std::size_t index : separatePairs(evidence.calls())) {
        const int won = direction(evidence.verdicts.front()[index]);
        if (won == 0 || evidence.judgeOf(index) != judge) {
            continue;
        }
        ++attribution.verdicts;
        firstWins += won > 0 ? 1 : 0;
        if (const auto [first, second] = evidence.pairs[index];
            lengths[first] > 0 && lengths[second] > 0) {
            const double lead = std::log(double(lengths[first]) / lengths[second]);
            byLength.add({lead}, won > 0 ? 1 : 0);
            longerWins += lead == 0 ? 0.5 : double(won * lead > 0);
        }
    }
    attribution.firstPicks = proportion(firstWins, attribution.verdicts);
    attribution.longerPicks = proportion(longerWins, double(byLength.outcomes.size()));
    if (byLength.outcomes.size() >= minVerdicts) {
        attribution.lengthAccuracy = crossValidate(byLength);
    }
    return attribution;
}

} // namespace

std::vector<Attribution> attribute(const Evidence& evidence, const std::vector<int>& lengths,
                                   const StopCheck& shouldStop)
{
    std::vector<Observations> observations(evidence.judgeCount, {.isBinary = true});
    Fit fit;
    for (std::size_t fold = 0; fold < attributionFolds && evidence.verdicts.size() > 1; ++fold) {
        const auto heldOut = evidence.calls() | std::views::drop(fold)
                             | std::views::stride(attributionFolds)
                             | std::ranges::to<std::vector>();
        fit = fitFeaturesWithout(heldOut, evidence, shouldStop);
        for (const std::size_t index : separatePairs(heldOut)) {
            if (const int won = direction(evidence.verdicts.front()[index]); won != 0) {
                observe(observations[evidence.judgeOf(index)], fit, evidence.pairs[index], won > 0);
            }
        }
    }
    std::vector<Attribution> attributions;
    for (Observations& own : observations) {
        Attribution attribution = habitsOf(evidence, int(attributions.size()), lengths);
        if (own.outcomes.size() >= minVerdicts) {
            explainByFeatures(attribution, std::move(own), fit);
        }
        attributions.push_back(std::move(attribution));
    }
    return attributions;
}

Accord accordOf(const Evidence& evidence, int feature, int oneJudge, int otherJudge)
{
    // For each judge, the lead of the item with the lower index.
    std::map<Pair, std::array<int, 2>> leads;
    for (const std::size_t index : separatePairs(evidence.calls())) {
        const auto [first, second] = evidence.pairs[index];
        if (const int judge = evidence.judgeOf(index); judge == oneJudge || judge == otherJudge) {
            leads[{std::min(first, second), std::max(first, second)}][judge == oneJudge ? 0 : 1] +=
                direction(evidence.verdicts[feature][index]) * (first < second ? 1 : -1);
        }
    }
    int shared = 0;
    int agreed = 0;
    for (const auto& [pair, lead] : leads) {
        shared += lead[0] * lead[1] != 0 ? 1 : 0;
        agreed += lead[0] * lead[1] > 0 ? 1 : 0;
    }
    return {shared, proportion(agreed, shared)};
}

} // namespace pairmark::stats
