#include "core/workflow/Run.h"

#include "core/feedback/Inspecting.h"
#include "core/hiring/job/ApplicationInspector.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/plans/RankingSize.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/scale/Scales.h"
#include "core/store/Project.h"

namespace pairmark::workflow {

namespace {

void compareInPairs(Project& project, const Access& access, const Workload& other, Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    const History history = readHistory(project, settings, judgeOf(settings.judge));
    requireComparable(history, settings, monitor);
    const ComparisonPlan plan = plainPlan(history, settings);
    Comparer comparer(openPipeline(project, settings.judge, access, monitor), settings);
    monitor.announce(
        previewComparing(project, settings, access.delivery, demandOf(history, plan), other).text);
    comparer.carryOut(history, plan, Tr::tr("Comparing"));
}

Results score(Project& project, const Access& access, const Workload& other, Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    if (!usesSmartPlan(settings)) {
        compareInPairs(project, access, other, monitor);
        if (countComparisons(project).answered == 0) {
            requireComplete(project);
        }
        group(project, access, monitor);
        return requireResults(project, monitor);
    }
    Monitor quiet;
    const std::optional<Results> before = currentResults(project, quiet);
    History history = readHistory(project, settings, judgeOf(settings.judge));
    requireComparable(history, settings, monitor);
    Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
    const Settings informed = withServerContext(project, settings, access, monitor);
    history.rankingSize = rankingSizeFor(project, history.items, informed, pipeline.judge());
    monitor.announce(previewComparing(project, settings, access.delivery,
                                      demandOfRun(project, history, settings, before), other)
                         .text);
    // A rubric that has been frozen is one that the user has accepted.
    return Comparer(std::move(pipeline), informed)
        .followSmartPlan(groupingOptions(project, informed, access, monitor),
                         access.delivery == Delivery::Live ? Pace::Live : Pace::Batched,
                         readScaleNames(project).isEmpty());
}

} // namespace

void compare(Project& project, const Access& access, Monitor& monitor)
{
    compareInPairs(project, access, {}, monitor);
}

void group(Project& project, const Access& access, Monitor& monitor)
{
    if (needsGrouping(project)) {
        const Settings settings = checkedSettings(project);
        const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
        monitor.announce(previewGrouping(project, settings, access.delivery).text);
        groupCitations(pipeline, groupingOptions(project, settings, access, monitor));
    }
}

Results fit(Project& project, Monitor& monitor)
{
    refit(project, monitor);
    return requireResults(project, monitor);
}

Workload inspectionsDue(Project& project, const QString& task)
{
    return readJobDescription(project).isEmpty() ? inspectionsOfRun(project, task)
                                                 : ApplicationInspector(project).workload();
}

void inspectApplications(Project& project, const Access& access, Monitor& monitor)
{
    if (const ApplicationInspector inspector(project); inspector.workload().calls > 0) {
        const Pipeline pipeline =
            openPipeline(project, checkedJudgeSettings(project), access, monitor);
        monitor.announce(inspector.preview(access.delivery));
        inspector.inspect(pipeline);
    }
}

Results run(Project& project, const Access& access, Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    const Workload inspections = inspectionsDue(project, settings.task);
    Results results = score(project, access, inspections, monitor);
    // Comparisons that are still missing must stay the ones that the run is waiting for.
    if (inspections.calls > 0
        && countComparisons(project).pending + countComparisons(project).failed == 0) {
        const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
        readJobDescription(project).isEmpty()
            ? void(Inspector(project, results, settings.task).inspect(pipeline))
            : ApplicationInspector(project).inspect(pipeline);
        results.items = readItems(project);
    }
    return results;
}

} // namespace pairmark::workflow
