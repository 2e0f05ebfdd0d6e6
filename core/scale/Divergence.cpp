#include "core/scale/Divergence.h"

#include "core/rubric/scores/Scoring.h"
#include "core/scale/Grounds.h"
#include "core/scale/published/Published.h"
#include "core/store/Parts.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {

namespace {

Results::Change changeBetween(const Results& frozen, const Results& live)
{
    const auto modelsOf = [](const Results& results) {
        return results.judges | std::views::transform(&FittedJudge::judge)
               | std::views::filter(&Judge::takesRequests) | std::ranges::to<std::vector>();
    };
    const auto wording = [](const FittedFeature* fitted) {
        return std::tuple(fitted->feature.name, fitted->feature.description,
                          fitted->feature.weight);
    };
    if (modelsOf(frozen) != modelsOf(live)) {
        return Results::Change::Judge;
    }
    if (frozen.isOverallAveraged != live.isOverallAveraged
        || !std::ranges::is_permutation(frozen.rubric(), live.rubric(), {}, wording, wording)) {
        return Results::Change::Rubric;
    }
    if (frozen.overall.timesCited != live.overall.timesCited) {
        return Results::Change::Verdicts;
    }
    for (std::size_t item = 0; item < std::min(frozen.items.size(), live.items.size()); ++item) {
        const stats::Estimate then =
            frozen.isLate[item] ? stats::Estimate() : frozen.overall.scores[item];
        const stats::Estimate now = live.overall.scores[item];
        // Further items without verdicts leave a fit as it was but for rounding.
        if ((then.isKnown() != now.isKnown() && !live.items[item].twinOf)
            || std::abs(then.value - now.value) > 0.01) {
            return Results::Change::Verdicts;
        }
    }
    return Results::Change::None;
}

Results::Change changeSince(const Results& frozen, const Results& live, Project& project)
{
    if (!std::ranges::contains(frozen.isLate, true)) {
        return changeBetween(frozen, live);
    }
    const ScaleId scale = scaleOf(project, frozen).value_or(Scale()).id;
    if (hasSameGrounds(project, scale)) {
        return Results::Change::None;
    }
    Monitor quiet;
    return changeBetween(frozen, scoreItems(verdictsApartFromTrials(project, scale),
                                            checkedSettings(project).fit, quiet)
                                     .value_or(live));
}

QStringList takenOutOf(const Results& frozen, const Results& live)
{
    QStringList names;
    for (const FittedFeature& now : live.features) {
        const auto then =
            std::ranges::find(frozen.features, now.feature.id,
                              [](const FittedFeature& each) { return each.feature.id; });
        if (then != frozen.features.end()
            && (now.feature.choice == Feature::Choice::Drop || now.feature.isBarred())
            && (then->isKept || !frozen.isOverallAveraged)) {
            names.append(now.feature.name);
        }
    }
    return names;
}

} // namespace

void noteDivergence(Project& project, Results& frozen, const LiveResults& readLive)
{
    if (Query stored(project,
                     "SELECT change, taken_out FROM divergence WHERE change BETWEEN 0 AND 3");
        stored.next()) {
        stored.into(frozen.change);
        frozen.takenOut = stored.get<QString>(1).split(u'\n', Qt::SkipEmptyParts);
        return;
    }
    const std::optional<Results> live = frozen.isBorrowed ? std::nullopt : readLive();
    if (live) {
        frozen.change = changeSince(frozen, *live, project);
        frozen.takenOut =
            frozen.change == Results::Change::None ? QStringList() : takenOutOf(frozen, *live);
    }
    // It is discarded with the fit, so without one nothing would ever discard it.
    if (project.isWritable() && (live || frozen.isBorrowed)) {
        derive(project, [&] {
            Query(project, "INSERT OR REPLACE INTO divergence VALUES (1, ?, ?)", frozen.change,
                  frozen.takenOut.join(u'\n'))
                .run();
        });
    }
}

void registerDivergence()
{
    const auto discard = [](Project& project) { Query(project, "DELETE FROM divergence").run(); };
    const auto fill = [](Project& project, Monitor& monitor) {
        if (!readScaleNames(project).isEmpty()
            && !Query(project, "SELECT 1 FROM divergence").next()) {
            publishedOrUnscored(project, monitor);
        }
    };
    registerPart(Cache{{"fit", "scales"}, discard, fill});
}

} // namespace pairmark
