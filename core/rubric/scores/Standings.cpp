#include "core/rubric/scores/Standings.h"

#include "core/base/Error.h"

namespace pairmark {

void requireScores(const Results& results)
{
    if (!results.hasScores()) {
        throw inputError(
            Tr::tr("There is nothing to score yet; compare the items, or import verdicts."));
    }
}

void requireRankable(const Results& results)
{
    requireScores(results);
    if (results.isPaired) {
        throw inputError(
            Tr::tr("Items that were compared within their pairs only cannot be ranked."));
    }
}

std::vector<stats::RankRange> overallRanks(const Results& results)
{
    std::vector<bool> isInField = results.isLate;
    isInField.flip();
    std::vector<stats::Estimate> scores = results.overall.scores;
    for (std::size_t item = 0; item < scores.size(); ++item) {
        scores[item] = results.isRankable(item) ? scores[item] : stats::Estimate();
    }
    return rankRanges(scores, isInField);
}

QString rankText(const stats::RankRange& rank)
{
    if (rank.best == 0) {
        return {};
    }
    return rank.best == rank.worst ? QString::number(rank.best)
                                   : u"%1–%2"_s.arg(rank.best).arg(rank.worst);
}

QString matchText(const Results& results, const FittedFeature& fitted, std::size_t one,
                  std::size_t other)
{
    if (!fitted.scores[one].isKnown() || !fitted.scores[other].isKnown()) {
        return Tr::tr("not both scored");
    }
    if (results.doubts[one].isCutOff || results.doubts[other].isCutOff) {
        return Tr::tr("not linked to the rest");
    }
    if (fitted.scores[one].value < fitted.scores[other].value) {
        std::swap(one, other);
    }
    // No estimate is ever certain.
    const int percent =
        std::min(99, qRound(100 * probabilityOfBeating(fitted.scores[one], fitted.scores[other])));
    const QString sentence =
        areTied(fitted.scores[one], fitted.scores[other])
            ? Tr::tr("a tie within the error bars; the chance that %1 is stronger is %2%")
            : Tr::tr("%1 is stronger, with a chance of %2%");
    return sentence.arg(results.items[one].label(), QString::number(percent));
}

} // namespace pairmark
