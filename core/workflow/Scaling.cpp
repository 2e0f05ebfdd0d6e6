#include "core/workflow/Scaling.h"

#include "core/base/Files.h"
#include "core/project/Citations.h"
#include "core/project/Project.h"
#include "core/results/marks/Marks.h"
#include "core/rubric/Freezing.h"
#include "core/rubric/LateScoring.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Preview.h"
#include "core/workflow/Run.h"

namespace pairmark::workflow {
namespace {

Scale requireUsableScale(Project& project, const Settings& settings)
{
    std::optional<Scale> scale = readScale(project);
    if (!scale) {
        throw inputError(Tr::tr("There is no scale to score on yet; freeze the scores first."));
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

} // namespace

QString freeze(Project& project, const QString& name, Monitor& monitor)
{
    const Results live = requireResults(project, monitor);
    if (hasUnsortedWordings(project)) {
        throw inputError(
            Tr::tr("Some citations have not been grouped; finish the run before freezing."));
    }
    if (const std::optional<Results> frozen = frozenResults(project);
        frozen && name.simplified().isEmpty()) {
        const QString change = changeSince(*frozen, live);
        if (change.isEmpty()) {
            return Tr::tr("These scores are already frozen as “%1”.").arg(frozen->scale);
        }
        throw inputError(
            Tr::tr("Since “%1” was frozen, %2 has changed; give the new version a name.")
                .arg(frozen->scale, change));
    }
    const Settings settings = checkedSettings(project);
    const Judge judge = judgeOf(settings.judge);
    const Scale scale = freezeResults(
        project, live, name.simplified().isEmpty() ? u"v1"_s : name.simplified(),
        judge.name.isEmpty() || settings.task.isEmpty() ? std::nullopt : std::optional(judge),
        settings.task);
    pinMarks(project, readFrozenResults(project, scale));
    if (const qint64 late = countItems(project).late; late > 0) {
        monitor.notice(Tr::tr("%Ln item(s) still to be scored as late on this scale; any earlier "
                              "scale keeps its scores.",
                              nullptr, int(late)));
    }
    return Tr::tr("Froze the overall score and %n feature(s) as “%1”.", nullptr,
                  int(live.rubric().size()))
        .arg(scale.name);
}

QString borrowScale(const QString& projectPath, const QString& otherPath)
{
    Project other(otherPath, Project::Access::Read);
    const std::optional<Scale> original = readScale(other);
    if (!original) {
        throw inputError(Tr::tr("%1 has no frozen scale.").arg(shownPath(otherPath)));
    }
    Project project(projectPath, Project::Access::Create);
    const Scale scale = copyScale(*original, other, project);
    if (Settings settings = readSettings(project); judgeOf(settings.judge).name.isEmpty()) {
        const Settings theirs = checkedSettings(other);
        settings.task = scale.task;
        settings.perItem = theirs.perItem;
        settings.judge = theirs.judge;
        saveSettings(project, settings);
        if (isJudgeApproved(other)) {
            approveJudge(project);
        }
    }
    return Tr::tr("The scale “%1” is now in use, with the texts of its %Ln anchor(s).", nullptr,
                  int(scale.anchors.size()))
        .arg(scale.name);
}

void requireScorable(Project& project)
{
    requireUsableScale(project, checkedSettings(project));
}

std::vector<std::size_t> scoreLateItems(Project& project, const Access& access, bool ignoreDrift,
                                        Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    const Scale scale = requireUsableScale(project, settings);
    const std::vector<Item> late = unplacedItems(project, scale);
    if (late.empty()) {
        return {};
    }
    if (settings.task != scale.task) {
        monitor.notice(
            Tr::tr("The task has changed since the freeze; the judge is given the scale's own."));
    }
    const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
    monitor.announce(previewLateScoring(project, settings, access.delivery, scale).text);
    if (!ignoreDrift) {
        requireSteadyJudge(pipeline, scale);
    }
    placeItems(pipeline, scale, late, settings.perItem);

    const std::vector<Item> all = readItems(project);
    std::vector<std::size_t> indices(late.size());
    std::ranges::transform(late, indices.begin(),
                           [&](const Item& item) { return indexOfItem(all, item.id); });
    return indices;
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
    std::optional<Results> frozen = frozenResults(project);
    return frozen ? *std::move(frozen) : requireResults(project, monitor);
}

QString divergenceText(const Results& frozen, const Results& live)
{
    const QString change = changeSince(frozen, live);
    return change.isEmpty()
               ? change
               : Tr::tr(
                     "Since “%1” was frozen, %2 has changed. Scores and exports stay as they were "
                     "until you freeze a new, named version.")
                     .arg(frozen.scale, change);
}

} // namespace pairmark::workflow
