#include "core/marks/ReviewQueue.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/ConcernWords.h"
#include "core/rubric/scores/Explanations.h"

namespace pairmark {
namespace {

/// With more support than this, a pair is merely close.
constexpr double maxDisputedSupport = 0.25;

/// A mark that is surer than this is not worth reading for.
constexpr double leastChance = 0.025;

enum Tier { AlreadyRead, Uncertain, Misfit, Disagreement, Flagged };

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
        return Ranked{{mark.isOutlier ? Disagreement : AlreadyRead, 0.9},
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
    const QString text = marks.scheme.text(mark.points);
    if (mark.crossingChance > leastChance) {
        return Ranked{{Uncertain, mark.crossingChance + mark.missChance},
                      {item,
                       {},
                       Tr::tr("It has %1, with a %2 chance of another grade.")
                           .arg(text, chanceText(mark.crossingChance))}};
    }
    if (mark.missChance > leastChance) {
        return Ranked{
            {Uncertain, mark.missChance},
            {item,
             {},
             Tr::tr("It has %1, with a %2 chance that your own mark would differ by %3 or more.")
                 .arg(text, chanceText(mark.missChance), numberText(marks.scheme.wideGap()))}};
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
