#include "core/rubric/scores/ShownScale.h"

#include "core/base/Tr.h"

namespace pairmark {

QString scoreText(double logit)
{
    return std::isnan(logit) ? QString() : QString::number(qRound(shown({logit, 0}).value));
}

QString scoreText(const stats::Estimate& logits)
{
    return logits.isKnown() ? scoreText(logits.value) + u" ± "_s
                                  + QString::number(qRound(shown(logits).margin()))
                            : Tr::tr("not scored");
}

} // namespace pairmark
