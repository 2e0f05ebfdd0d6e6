#include "core/workflow/Run.h"

#include "core/project/Backlog.h"
#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/results/Standings.h"
#include "core/rubric/Answers.h"
#include "core/rubric/Freezing.h"
#include "core/rubric/Scoring.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Comparing.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Preview.h"

namespace pairmark::workflow {
namespace {

void noteUnsortedCitations(Project& project, Monitor& monitor)
{
    if (hasUnsortedWordings(project)) {
        monitor.notice(
            Tr::tr("Some citations have not been grouped yet, and do not count until they are."));
    }
}

std::optional<Results> refit(Project& project, Monitor& monitor)
{
    const FitSettings settings = checkedSettings(project).fit;
    std::optional<Results> results = scoreItems(project, settings, monitor);
    if (results) {
        results->change = changeSinceFreezing(project, *results, settings, monitor);
    }
    if (results && project.isWritable()) {
        storeFit(project, *results);
    }
    noteUnsortedCitations(project, monitor);
    return results;
}

Results required(std::optional<Results> results)
{
    Results some = std::move(results).value_or(Results());
    requireScores(some);
    return some;
}

} // namespace

void compare(Project& project, const Access& access, Monitor& monitor)
{
    absorbAnswers(project);
    const Settings settings = checkedSettings(project);
    const History history = readHistory(project, settings, judgeOf(settings.judge));
    requireComparable(history, settings, monitor);
    const ComparisonPlan plan = plainPlan(history, settings);
    Comparer comparer(openPipeline(project, settings.judge, access, monitor), settings);
    monitor.announce(
        previewComparing(project, settings, access.delivery, demandOf(history, plan)).text);
    comparer.carryOut(history, plan, Tr::tr("Comparing"));
}

void group(Project& project, const Access& access, Monitor& monitor)
{
    absorbAnswers(project);
    if (needsGrouping(project)) {
        const Settings settings = checkedSettings(project);
        const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
        monitor.announce(previewGrouping(project, settings, access.delivery).text);
        groupCitations(pipeline, groupingOptions(project, settings, access, monitor));
    }
}

Results fit(Project& project, Monitor& monitor)
{
    absorbAnswers(project);
    return required(refit(project, monitor));
}

Results run(Project& project, const Access& access, Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    if (!usesSmartPlan(settings)) {
        compare(project, access, monitor);
        if (countComparisons(project).answered == 0) {
            requireComplete(project);
        }
        group(project, access, monitor);
        return requireResults(project, monitor);
    }
    Monitor quiet;
    const std::optional<Results> before = currentResults(project, quiet);
    const History history = readHistory(project, settings, judgeOf(settings.judge));
    requireComparable(history, settings, monitor);
    Comparer comparer(openPipeline(project, settings.judge, access, monitor), settings);
    monitor.announce(previewComparing(project, settings, access.delivery,
                                      demandOfRun(project, history, settings, before))
                         .text);
    return comparer.followSmartPlan(groupingOptions(project, settings, access, monitor),
                                    access.delivery == Delivery::Live ? Pace::Live : Pace::Batched);
}

void requireComplete(Project& project)
{
    if (const std::vector<RequestId> missing = readUnansweredComparisons(project);
        !missing.empty()) {
        throw Error(Error::Kind::Incomplete,
                    Tr::tr("%Ln comparison(s) got no usable answer (%1); run again to retry.",
                           nullptr, int(missing.size()))
                        .arg(readLastFailure(project, missing.back())));
    }
    if (const ComparisonCounts counts = countComparisons(project);
        counts.refused > 0 && counts.answered == 0) {
        throw Error(
            Error::Kind::Judge,
            Tr::tr("The provider refused every comparison (%1); the cause may be in the task.")
                .arg(readFailures(project, 1).at(0).cause));
    }
}

void catchUp(Project& project, Monitor& monitor)
{
    if (project.isWritable()) {
        absorbAnswers(project);
    } else if (!readNewlyAnswered(project).empty()) {
        try {
            Project writer(project.path(), Project::Access::Write);
            absorbAnswers(writer);
        } catch (const Error& error) {
            monitor.notice(Tr::tr("The latest answers do not count yet. %1").arg(error.message()));
        }
    }
}

std::optional<Results> currentResults(Project& project, Monitor& monitor)
{
    catchUp(project, monitor);
    std::optional<Results> results;
    project.transact([&] { results = readFit(project); });
    if (!results) {
        return refit(project, monitor);
    }
    noteUnsortedCitations(project, monitor);
    return results;
}

Results requireResults(Project& project, Monitor& monitor)
{
    return required(currentResults(project, monitor));
}

void fitAgain(Project& project)
{
    Monitor quiet;
    currentResults(project, quiet);
}

} // namespace pairmark::workflow
