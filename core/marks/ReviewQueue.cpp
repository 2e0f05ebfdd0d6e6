#include "core/marks/ReviewQueue.h"

#include "core/base/Tr.h"
#include "core/items/ConcernWords.h"
#include "core/rubric/scores/Explanations.h"

namespace pairmark {
namespace {

/// With more support than this, a pair is merely close.
constexpr double maxDisputedSupport = 0.25;

enum Tier { Borderline, Misfit, Disagreement, Flagged };

struct Ranked {
    std::pair<Tier, double> urgency;
    ReviewEntry entry;
};

std::optional<Ranked> concernAbout(std::size_t item, const Results& results, const Marks& marks)
{
    const Mark& mark = marks.marks[item];
    if (const Item& own = results.items[item];
        !own.flags.empty() && !own.isLeftOut && mark.source != Mark::Source::Override) {
        return Ranked{{Flagged, 0}, {item, {}, Tr::tr("It is flagged: %1.").arg(flagLabels(own))}};
    }
    if (mark.source == Mark::Source::Example
        && (mark.isOutlier || mark.points < mark.low || mark.points > mark.high)) {
        return Ranked{{Disagreement, 0.9},
                      {item,
                       {},
                       Tr::tr("You gave it %1, and its score points to %2.")
                           .arg(marks.scheme.text(mark.points), marks.rangeText(mark))}};
    }
    if (mark.source > Mark::Source::Scores || results.items[item].isLeftOut) {
        return std::nullopt;
    }
    if (!results.overall.scores[item].isKnown()) {
        return Ranked{{Misfit, 2}, {item, {}, Tr::tr("It has no score, and so no mark.")}};
    }
    if (const stats::Doubts& doubts = results.doubts[item]; doubts != stats::Doubts()) {
        return Ranked{
            {Misfit, doubts.isContradictory || doubts.isCutOff ? 1 : 0},
            {item,
             {},
             Tr::tr("Its score is in doubt: %1.").arg(notesOn(results, item).join(u", "))}};
    }
    if (mark.isBorderline) {
        return Ranked{{Borderline, mark.crossingChance},
                      {item,
                       {},
                       Tr::tr("It has %1, with a chance of %2 that it belongs across a boundary.")
                           .arg(marks.scheme.text(mark.points), chanceText(mark.crossingChance))}};
    }
    return std::nullopt;
}

} // namespace

std::vector<ReviewEntry> reviewQueue(const Results& results, const Marks& marks,
                                     const std::vector<CheckedVerdict>& verdicts)
{
    const auto isSettled = [&](std::size_t item) {
        return marks.marks[item].source == Mark::Source::Override;
    };
    std::vector<Ranked> ranked;
    for (const auto& [winner, loser, support] : verdicts) {
        if (support < maxDisputedSupport && !isSettled(winner) && !isSettled(loser)) {
            ranked.push_back(
                {{Disagreement, 1 - support},
                 {winner, loser,
                  Tr::tr("You preferred it to %1, which the model is %2 sure is the stronger.")
                      .arg(results.items[loser].label(), chanceText(1 - support))}});
        }
    }
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (std::optional<Ranked> concern = concernAbout(item, results, marks)) {
            ranked.push_back(*std::move(concern));
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &Ranked::urgency);
    std::vector<ReviewEntry> queue(ranked.size());
    std::ranges::transform(ranked, queue.begin(), &Ranked::entry);
    return queue;
}

} // namespace pairmark
