#include "core/stats/fitting/Diagnosis.h"

#include "core/stats/Groups.h"

#include <algorithm>

namespace pairmark::stats {
namespace {

/// In SDs. The scores were fitted to these very verdicts, so chance reaches it very seldom.
constexpr double misfitLimit = 3;

/// The person-fit statistic l_z (Drasgow, Levine and Williams, 1985) over the winners named: how
/// much more surprising they are than the scores lead one to expect.
std::vector<double> misfits(const Evidence& evidence, const Fit& fit)
{
    std::vector<double> excess(evidence.itemCount);
    // Starting from 1, a handful of verdicts cannot convict.
    std::vector<double> variance(evidence.itemCount, 1);
    double allLuck = 0;
    std::ranges::for_each(fit.features, [&](const FeatureFit& each) { allLuck += each.luck; });
    for (std::size_t feature = 0; feature < fit.features.size(); ++feature) {
        const FeatureFit& fitted = fit.features[feature];
        // One unlucky reading surprises on every feature, and against every item in its call.
        const double repetition = 1 + fitted.luck * (allLuck - fitted.luck);
        for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
            if (const int won = direction(evidence.verdicts[feature][index]); won != 0) {
                const auto [first, second] = evidence.pairs[index];
                const double logOdds =
                    won
                    * (fitted.scores[first].value - fitted.scores[second].value
                       + evidence.weightOf(index)
                             * fitted.models[evidence.judgeOf(index)].positionBias);
                const double chance = logistic(logOdds);
                for (const int item : {first, second}) {
                    excess[item] -= (1 - chance) * logOdds;
                    variance[item] += repetition / evidence.weightOf(index) * chance * (1 - chance)
                                      * logOdds * logOdds;
                }
            }
        }
    }
    std::ranges::transform(excess, variance, excess.begin(),
                           [](double sum, double spread) { return sum / std::sqrt(spread); });
    return excess;
}

} // namespace

std::vector<Doubts> diagnose(const Evidence& evidence, const Fit& fit)
{
    Groups groups(evidence.itemCount);
    std::vector<int> counts(evidence.itemCount);
    for (const Call call : evidence.calls()) {
        if (std::ranges::any_of(evidence.verdicts, [&](const auto& column) {
                return column[call.start] != Verdict::NotAsked;
            })) {
            for (int place = 0; place < call.size; ++place) {
                groups.link(evidence.itemAt(call, 0), evidence.itemAt(call, place));
                counts[evidence.itemAt(call, place)] += worthOfReading(call.size);
            }
        }
    }
    int largest = 0;
    std::vector<int> compared;
    for (int item = 0; item < evidence.itemCount; ++item) {
        largest = groups.size(item) > groups.size(largest) ? item : largest;
        if (counts[item] > 0) {
            compared.push_back(counts[item]);
        }
    }
    std::ranges::sort(compared);

    const std::vector<double> misfit = misfits(evidence, fit);
    std::vector<Doubts> doubts(evidence.itemCount);
    for (int item = 0; item < evidence.itemCount; ++item) {
        if (counts[item] > 0) {
            doubts[item] = {.isCutOff = groups.leader(item) != groups.leader(largest),
                            .isThin = counts[item] < firmWorth
                                      || (2 * counts[item] < compared[compared.size() / 2]),
                            .isContradictory = misfit[item] > misfitLimit};
        }
    }
    return doubts;
}

} // namespace pairmark::stats
