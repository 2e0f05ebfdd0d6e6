#include "core/rubric/scores/ShownScale.h"

#include "core/base/Tr.h"

namespace pairmark {

ShownScale ShownScale::standardFor(const std::vector<stats::Estimate>& scores)
{

    constexpr double furthest = 490;
    double squares = 0;
    double count = 0;
    double reach = 0;
    for (const stats::Estimate& score : scores) {
        if (score.isKnown()) {
            // The true scores spread more than their estimates, by the errors.
            squares += score.value * score.value + score.error * score.error;
            reach = std::max(reach, std::abs(score.value));
            ++count;
        }
    }
    const double sd = squares > 0 ? std::sqrt(squares / count) : 1;
    return {1 / std::max(sd / perSd, reach / furthest), true};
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
