#include "core/results/Explanations.h"

#include "core/base/Tr.h"
#include "core/stats/ChoiceModel.h"

namespace pairmark {
namespace {

constexpr double usableReliability = 0.5;
constexpr double strongReliability = 0.8;
/// In logits: of two equal items, the favoured position then wins more than 80% of the time.
constexpr double largePositionBias = 1.4;

} // namespace

QString reliabilityWord(double reliability)
{
    if (reliability >= strongReliability) {
        return Tr::tr("strong");
    }
    return reliability >= usableReliability ? Tr::tr("usable") : Tr::tr("unreliable");
}

QString standingOf(const FittedFeature& fitted)
{
    if (fitted.feature.choice == Feature::Choice::Drop) {
        return Tr::tr("dropped by you");
    }
    if (fitted.timesCited == 0) {
        return fitted.isKept ? Tr::tr("kept, not compared yet") : Tr::tr("dropped: never cited");
    }
    if (fitted.feature.choice == Feature::Choice::Keep) {
        return Tr::tr("kept by you");
    }
    return fitted.isKept ? Tr::tr("kept") : Tr::tr("dropped: low reliability");
}

QString headline(const Results& results)
{
    return Tr::tr("%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).", nullptr,
                  int(results.features.size()))
        .arg(QString::number(results.rubric().size()),
             QString::number(results.overall.reliability, 'f', 2),
             reliabilityWord(results.overall.reliability));
}

QStringList caveats(const Results& results)
{
    QStringList sentences;
    if (results.isSimulated()) {
        sentences.append(Tr::tr("These scores come from the simulated judge, and the letters and "
                                "their writers are invented."));
    }
    if (results.overall.reliability < usableReliability) {
        sentences.append(
            Tr::tr("The overall scores are mostly noise: do not grade or choose anyone by them. "
                   "More comparisons, or a more capable judge, may help."));
    }
    if (results.rubric().empty() && !results.features.empty()) {
        sentences.append(Tr::tr("No feature is in the rubric."));
    }
    if (std::abs(results.positionBias) > largePositionBias) {
        sentences.append(Tr::tr("Of two equal items, the judge picks the one shown first %1% of "
                                "the time. The scores allow for this.")
                             .arg(qRound(100 * stats::logistic(results.positionBias))));
    }
    if (const auto unscored =
            std::ranges::count(results.overall.scores, false, &stats::Estimate::isKnown);
        unscored > 0) {
        sentences.append(Tr::tr("%n item(s) could not be scored for lack of comparisons.", nullptr,
                                int(unscored)));
    }
    if (!results.converged) {
        sentences.append(Tr::tr("The fit did not settle, so the scores are approximate."));
    }
    return sentences;
}

} // namespace pairmark
