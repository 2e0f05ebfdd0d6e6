#include "core/workflow/NextVersion.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/marks/Cohort.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/Freezing.h"
#include "core/scale/published/Published.h"

#include <ranges>

namespace pairmark::workflow {
namespace {

constexpr std::size_t maxMovers = 30;

QStringList featureNames(const Results& results)
{
    return results.rubric()
           | std::views::transform([](const FittedFeature* fitted) { return fitted->feature.name; })
           | std::ranges::to<QStringList>();
}

void addRubricChanges(Report& report, const Results& from, const Results& to,
                      const QString& sentence)
{
    QStringList names = featureNames(from);
    names.removeIf(
        [others = featureNames(to)](const QString& name) { return others.contains(name); });
    if (!names.isEmpty()) {
        report.say(sentence.arg(quotedList(names)));
    }
}

QString markText(const Marks& marks, std::size_t item)
{
    return marks.marks[item].isGiven() ? marks.scheme.text(marks.marks[item].points) : QString();
}

/// The scale in use beside the version that would replace it, with the items that would move most.
Report versionReport(const Cohort& frozen, const Cohort& next, const QString& nextName)
{
    Report report{Tr::tr("“%1” beside “%2”").arg(nextName, frozen.results.scale)};
    addRubricChanges(report, frozen.results, next.results, Tr::tr("It would lose %1."));
    addRubricChanges(report, next.results, frozen.results, Tr::tr("It would gain %1."));

    auto order =
        std::views::iota(0UZ, frozen.results.items.size()) | std::ranges::to<std::vector>();
    const auto isMarkChanged = [&](std::size_t item) {
        return markText(frozen.marks, item) != markText(next.marks, item);
    };
    const bool hasMarks = frozen.marks.curve || next.marks.curve;
    if (hasMarks) {
        report.say(Tr::tr("%Ln mark(s) would change.", nullptr,
                          int(std::ranges::count_if(order, isMarkChanged))));
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t item) {
        const stats::Estimate then = frozen.results.overall.shown(item);
        const stats::Estimate now = next.results.overall.shown(item);
        return std::tuple(isMarkChanged(item), then.isKnown() != now.isKnown(),
                          std::fmax(std::abs(now.value - then.value), 0));
    });

    const auto change = [](const QString& then, const QString& now) {
        return then == now
                   ? now
                   : u"%1 → %2"_s.arg(then.isEmpty() ? u"–"_s : then, now.isEmpty() ? u"–"_s : now);
    };
    const std::array ranks{overallRanks(frozen.results), overallRanks(next.results)};
    Report::Grid grid{{Tr::tr("Item"), Tr::tr("Score"), Tr::tr("Rank"),
                       hasMarks ? Tr::tr("Mark") : QString(), Tr::tr("Note")}};
    for (const std::size_t item : order | std::views::take(maxMovers)) {
        grid.rows.append({frozen.results.items[item].label(),
                          change(scoreText(frozen.results.overall.shown(item)),
                                 scoreText(next.results.overall.shown(item))),
                          change(rankText(ranks[0][item]), rankText(ranks[1][item])),
                          change(markText(frozen.marks, item), markText(next.marks, item)),
                          notesOn(next.results, item).join(u", ")});
    }
    report.add(grid);
    if (order.size() > maxMovers) {
        report.note(Tr::tr("These are the %1 that would move most.").arg(maxMovers));
    }
    return report;
}

} // namespace

std::optional<NextVersion> previewNextVersion(Project& project, Monitor& monitor,
                                              const QString& name)
{
    const QStringList scales = readScaleNames(project);
    std::optional<Results> live =
        scales.isEmpty() ? std::nullopt : currentResults(project, monitor);
    if (!live) {
        return std::nullopt;
    }
    Results frozen = publishedOrUnscored(project, live);
    if (frozen.change == Results::Change::None && !frozen.isBorrowed) {
        return std::nullopt;
    }
    NextVersion next{name.isEmpty() ? nextScaleName(scales) : name};
    next.report = versionReport(cohortOf(project, std::move(frozen)),
                                cohortOf(project, *std::move(live)), next.name);
    return next;
}

} // namespace pairmark::workflow
