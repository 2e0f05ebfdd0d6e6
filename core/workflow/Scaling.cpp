#include "core/workflow/Scaling.h"

#include "core/base/Files.h"
#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Operation.h"
#include "core/project/Project.h"
#include "core/results/Explanations.h"
#include "core/results/Standings.h"
#include "core/results/marks/Marks.h"
#include "core/results/reports/Versions.h"
#include "core/rubric/Freezing.h"
#include "core/rubric/Grounds.h"
#include "core/rubric/LateScoring.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Marking.h"
#include "core/workflow/Preview.h"
#include "core/workflow/Run.h"

#include <ranges>

namespace pairmark::workflow {
namespace {

Scale requireUsableScale(Project& project, const Settings& settings)
{
    std::optional<Scale> scale = readScaleToScoreOn(project);
    if (!scale) {
        throw inputError(Tr::tr("There is no scale to score on yet; freeze the scores first."));
    }
    if (scale->anchors.size() < 2
        && std::ranges::any_of(scale->summary.judges, &Judge::takesRequests, &FittedJudge::judge)) {
        throw inputError(Tr::tr("Too few of the items that “%1” was frozen with are still there to "
                                "compare with; run the comparisons and freeze a new version.")
                             .arg(scale->name));
    }
    if (!scale->judge || scale->anchors.size() < 2) {
        throw inputError(
            Tr::tr("The scale “%1” rests on imported verdicts alone; import the items' texts, "
                   "choose a task and a judge, and freeze a new version.")
                .arg(scale->name));
    }
    if (*scale->judge != judgeOf(settings.judge)) {
        throw inputError(
            Tr::tr("The scale “%1” was made with “%2”; go back to that judge, or compare again "
                   "and freeze a new version.")
                .arg(scale->name, scale->judge->name));
    }
    if (scale->prompt != prompts::namedComparison({}).name) {
        throw inputError(
            Tr::tr("The scale “%1” was made with a prompt that this Pairmark does not have; "
                   "freeze a new version.")
                .arg(scale->name));
    }
    return *std::move(scale);
}

void requireSteadyJudge(const Pipeline& pipeline, const Scale& scale)
{
    if (hasFreshDriftCheck(pipeline.project(), scale.id)) {
        return;
    }
    const stats::Drift drift = checkJudge(pipeline, scale);
    const auto percent = [](double share) { return QString::number(qRound(100 * share)); };
    if (drift.hasDrifted) {
        throw Error(
            Error::Kind::Judge,
            Tr::tr(
                "Nothing was scored, because the judge has drifted since the freeze: on anchors it "
                "agrees with the scale %1% of the time (%2% expected) and picks the first text %3% "
                "of "
                "the time (%4% expected); compare again and freeze a new version.")
                .arg(percent(drift.agreement), percent(drift.expectedAgreement),
                     percent(drift.firstPicks), percent(drift.expectedFirstPicks)));
    }
}

void requireFinishedRun(Project& project, const Results& live)
{
    if (hasUnsortedWordings(project)) {
        throw inputError(
            Tr::tr("Some citations have not been grouped; finish the run before freezing."));
    }
    // A few may fail however often they are tried.
    const ComparisonCounts counts = countComparisons(project, Trials::LeftOut);
    if (counts.pending > 0 || 10 * counts.failed > counts.answered) {
        throw inputError(Tr::tr("%Ln comparison(s) still lack an answer; finish the run before "
                                "freezing, with fewer comparisons per item if need be.",
                                nullptr, int(counts.pending + counts.failed)));
    }
    const auto isOwn = [](const FittedJudge& each) {
        return each.judge.kind == Judge::Kind::Person;
    };
    if (!readScaleNames(project).isEmpty() && std::ranges::all_of(live.judges, isOwn)) {
        throw inputError(Tr::tr(
            "A new version would rest on your own verdicts alone; run the comparisons first."));
    }
}

void placeLateItems(Project& project, const Scale& scale, const Access& access, bool ignoreDrift,
                    Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    if (settings.task != scale.task && !settings.task.isEmpty()) {
        monitor.notice(Tr::tr("The scale was made for another task than the present one; the judge "
                              "is given the scale's own."));
    }
    const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
    monitor.announce(previewLateScoring(project, settings, access.delivery, scale).text);
    if (!ignoreDrift && !itemsToCompareLate(project, scale).empty()) {
        requireSteadyJudge(pipeline, scale);
    }
    placeItems(pipeline, scale, settings.perItem);
}

} // namespace

QString freeze(Project& project, const QString& name, Monitor& monitor)
{
    const Results live = requireResults(project, monitor);
    requireFinishedRun(project, live);
    if (std::optional<Results> frozen = frozenResults(project);
        frozen && name.simplified().isEmpty()) {
        noteChange(*frozen, live);
        if (frozen->change == Results::Change::None && !frozen->isBorrowed) {
            return Tr::tr("These scores are already frozen as “%1”.").arg(frozen->scale);
        }
        throw inputError((changeText(*frozen) + u' '
                          + Tr::tr("Give the new version a name, such as “%1”.")
                                .arg(nextScaleName(readScaleNames(project))))
                             .trimmed());
    }
    const Settings settings = checkedSettings(project);
    const Judge judge = judgeOf(settings.judge);
    Scale scale;
    performForGood(project, Tr::tr("a freeze"), [&] {
        scale = freezeResults(
            project, live, name.simplified().isEmpty() ? u"v1"_s : name.simplified(),
            judge.name.isEmpty() || settings.task.isEmpty() ? std::nullopt : std::optional(judge),
            settings.task);
        pinMarks(project, readFrozenResults(project, scale));
        Results unchanged = live;
        unchanged.change = Results::Change::None;
        storeFit(project, unchanged);
    });
    if (const auto late = int(unplacedItems(project, scale).size()); late > 0) {
        monitor.notice(Tr::tr("%Ln item(s) still to be scored as late on this scale; any earlier "
                              "scale keeps its scores.",
                              nullptr, late));
    }
    return Tr::tr("Froze the overall score and %n feature(s) as “%1”.", nullptr,
                  int(live.rubric().size()))
        .arg(scale.name);
}

std::optional<NextVersion> previewNextVersion(Project& project, Monitor& monitor,
                                              const QString& name)
{
    std::optional<Results> frozen = frozenResults(project);
    std::optional<Results> live = frozen ? currentResults(project, monitor) : std::nullopt;
    if (!frozen || !live || (live->change == Results::Change::None && !frozen->isBorrowed)) {
        return std::nullopt;
    }
    NextVersion next{name.isEmpty() ? nextScaleName(readScaleNames(project)) : name};
    next.report = versionReport(cohortOf(project, *std::move(frozen)),
                                cohortOf(project, *std::move(live)), next.name);
    return next;
}

QString nextScaleName(const QStringList& taken)
{
    qsizetype number = taken.size() + 1;
    while (taken.contains(u"v%1"_s.arg(number), Qt::CaseInsensitive)) {
        ++number;
    }
    return u"v%1"_s.arg(number);
}

void requireScaleIn(const QString& otherPath)
{
    if (Project other(otherPath, Project::Access::Read); readScaleNames(other).isEmpty()) {
        throw inputError(Tr::tr("%1 has no frozen scale.").arg(shownPath(otherPath)));
    }
}

QString borrowScale(Project& project, const QString& otherPath)
{
    requireScaleIn(otherPath);
    Project other(otherPath, Project::Access::Read);
    Scale scale;
    bool takesJudge = false;
    perform(project, Tr::tr("borrow a scale"), [&] {
        scale = copyScale(readScale(other).value_or(Scale()), other, project);
        Settings settings = readSettings(project);
        takesJudge = judgeOf(settings.judge).name.isEmpty();
        if (takesJudge) {
            const Settings theirs = checkedSettings(other);
            settings.task = settings.task.isEmpty() ? scale.task : settings.task;
            settings.perItem = theirs.perItem;
            settings.judge = theirs.judge;
            saveSettings(project, settings);
        }
    });
    if (takesJudge && isJudgeApproved(other)) {
        approveJudge(project);
    }
    return Tr::tr("Copied the scale “%1”, with the texts of its %Ln anchor(s). It comes into use "
                  "once the items are scored on it.",
                  nullptr, int(scale.anchors.size()))
        .arg(scale.name);
}

void requireScorable(Project& project)
{
    requireUsableScale(project, checkedSettings(project));
}

std::vector<std::size_t> scoreLateItems(Project& project, const Access& access, bool ignoreDrift,
                                        Monitor& monitor)
try {
    const Scale scale = requireUsableScale(project, checkedSettings(project));
    const std::vector<Item> late = unplacedItems(project, scale);
    if (!late.empty()) {
        placeLateItems(project, scale, access, ignoreDrift, monitor);
    }
    const Results scored = readFrozenResults(project, scale);
    if (scale.isWaiting && std::ranges::any_of(scored.overall.scores, &stats::Estimate::isKnown)) {
        performForGood(project, Tr::tr("scoring on another scale"), [&] {
            adoptWaitingScale(project);
            pinMarks(project, scored);
        });
    }
    return late | std::views::transform([&](const Item& item) {
               return std::size_t(indexOfItem(scored.items, item.id));
           })
           | std::ranges::to<std::vector>();
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Queued && error.kind() != Error::Kind::Cancelled
        && error.kind() != Error::Kind::Storage) {
        dropWaitingScale(project);
    }
    throw;
}

std::optional<Results> frozenResults(Project& project, const QString& name)
{
    std::optional<Results> results;
    project.transact([&] {
        if (const std::optional<Scale> scale = readScale(project, name)) {
            results = readFrozenResults(project, *scale);
        } else if (!name.isEmpty()) {
            throw inputError(Tr::tr("There is no scale called “%1”.").arg(name));
        }
    });
    return results;
}

Results publishedResults(Project& project, Monitor& monitor)
{
    Results results = publishedOrUnscored(project, monitor);
    requireScores(results);
    return results;
}

Results publishedOrUnscored(Project& project, Monitor& monitor, const QString& scale)
{
    std::optional<Results> frozen = frozenResults(project, scale);
    if (!frozen) {
        std::optional<Results> live = currentResults(project, monitor);
        return live ? *std::move(live) : unscoredResults(project);
    }
    if (frozen->scale == readScaleNames(project).back()) {
        Monitor quiet;
        catchUp(project, quiet);
        // Scoring late items discards the live fit, which is slow to make and not wanted here.
        if (const std::optional<Results> live = readFit(project)) {
            noteChange(*frozen, live);
        } else if (!frozen->isBorrowed
                   && !hasSameGrounds(project, readScale(project).value_or(Scale()).id)) {
            noteChange(*frozen, currentResults(project, quiet));
        }
    }
    return *std::move(frozen);
}

void noteChange(Results& frozen, const std::optional<Results>& live)
{
    frozen.change = live ? live->change : Results::Change::None;
    if (!live || frozen.change == Results::Change::None) {
        return;
    }
    for (const FittedFeature& now : live->features) {
        const auto then =
            std::ranges::find(frozen.features, now.feature.id,
                              [](const FittedFeature& each) { return each.feature.id; });
        const auto isTakenOut = [](const Feature& feature) {
            return feature.choice == Feature::Choice::Drop || feature.isBarred();
        };
        if (then != frozen.features.end() && isTakenOut(now.feature)
            && (then->isKept || !frozen.isOverallAveraged)) {
            frozen.takenOut.append(now.feature.name);
        }
    }
}

} // namespace pairmark::workflow
