#include "core/rubric/scores/ShownScale.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

ShownScale ShownScale::standardFor(const Results& results)
{
    constexpr double perSd = 100;
    constexpr double furthest = 490;
    double reach = 0;
    double variance = 0;
    for (const FittedFeature* fitted : results.scored()) {
        for (const stats::Estimate& score : fitted->scores) {
            reach = std::fmax(reach, std::abs(score.value));
        }
        variance += fitted == &results.overall
                        ? 0
                        : std::pow(fitted->spread(), 2) / double(results.rubric().size());
    }
    const double sd = results.isOverallAveraged ? std::sqrt(variance) : results.overall.spread();
    return {1 / std::max((sd > 0 ? sd : 1) / perSd, reach / furthest), true};
}

stats::Estimate ShownScale::of(const stats::Estimate& logits) const
{
    const double value = shownAverage + perLogit * logits.value;
    return {isStandard ? std::clamp(value, 0.0, 2 * shownAverage) : value, perLogit * logits.error};
}

QString scoreText(double shownScore)
{
    return std::isnan(shownScore) ? QString() : QString::number(qRound(shownScore));
}

QString scoreText(const stats::Estimate& shownScore)
{
    return shownScore.isKnown() ? scoreText(shownScore.value) + u" ± "_s
                                      + QString::number(qRound(shownScore.margin()))
                                : Tr::tr("not scored");
}

} // namespace pairmark
