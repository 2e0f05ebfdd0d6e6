#include "core/hiring/Shortlist.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Standings.h"
#include "core/stats/Ranking.h"

#include <ranges>

namespace pairmark {

QString Shortlist::Candidate::standing() const
{
    if (isClose()) {
        return isListed ? Tr::tr("listed; too close to call") : Tr::tr("too close to call");
    }
    return isListed ? Tr::tr("listed") : QString();
}

std::vector<std::size_t> Shortlist::closeCalls() const
{
    return candidates | std::views::filter(&Candidate::isClose)
           | std::views::transform(&Candidate::item) | std::ranges::to<std::vector>();
}

Shortlist shortlistOf(const Results& results, int size,
                      const std::function<bool(ItemId)>& isConsidered)
{
    requireRankable(results);
    if (results.overall.reliability < stats::usableReliability) {
        throw inputError(Tr::tr("The overall scores are missing or mostly noise, so no shortlist "
                                "follows from them; compare more, or try a more capable judge."));
    }
    Shortlist shortlist{size};
    auto& candidates = shortlist.candidates;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.items[item].isLeftOut) {
            continue;
        }
        if (!results.isRankable(item)) {
            shortlist.unranked.push_back(item);
        } else if (isConsidered && !isConsidered(results.items[item].id)) {
            shortlist.passedOver.push_back(item);
        } else {
            candidates.push_back({item});
        }
    }
    if (size < 1 || (!isConsidered && size > std::ssize(candidates))) {
        throw inputError(
            Tr::tr("The shortlist's size must be between 1 and %1, the number of scored items.")
                .arg(candidates.size()));
    }
    const auto scoreOf = [&](const Shortlist::Candidate& each) {
        return results.overall.scores[each.item];
    };
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const auto& each) { return scoreOf(each).value; });
    std::vector<stats::Estimate> scores(candidates.size());
    // Near the cut, a mean of features errs by more than its error says. The factor is fitted to
    // the runs of tests/eval/Hiring.cpp.
    const double widening = results.isOverallAveraged ? 1.15 : 1;
    std::ranges::transform(candidates, scores.begin(), [&](const Shortlist::Candidate& each) {
        return stats::Estimate{scoreOf(each).value, widening * scoreOf(each).error};
    });
    const std::vector<double> chances = chancesOfTop(scores, size);
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        candidates[rank].chance = chances[rank];
        candidates[rank].isListed =
            std::cmp_less(rank, size) || scores[rank].value >= scores[size - 1].value - 1e-9;
    }
    return shortlist;
}

} // namespace pairmark
