#include "core/workflow/Run.h"

#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/rubric/Answers.h"
#include "core/rubric/ComparisonPlan.h"
#include "core/rubric/Grouping.h"
#include "core/rubric/Scoring.h"
#include "core/stats/PairPlan.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Preview.h"

namespace pairmark::workflow {
namespace {

void requireComparable(const ComparisonPlan& plan, const Settings& settings, Monitor& monitor)
{
    const int count = int(plan.items.size());
    if (count < 2) {
        throw inputError(
            Tr::tr("Comparing needs at least two items with text, and the project has %1.")
                .arg(count));
    }
    if (settings.task.isEmpty()) {
        throw inputError(
            Tr::tr("The judge needs a task: a sentence or two on what the texts are for."));
    }
    if (settings.perItem > stats::maxPerItem(count) && plan.calls() > 0) {
        monitor.notice(Tr::tr("With %1 items, each can have only %2 different comparisons.")
                           .arg(count)
                           .arg(stats::maxPerItem(count)));
    }
}

void noteUnsortedCitations(Project& project, Monitor& monitor)
{
    if (hasUnsortedWordings(project)) {
        monitor.notice(
            Tr::tr("Some citations have not been grouped yet, and do not count until they are."));
    }
}

std::optional<Results> refit(Project& project, Monitor& monitor)
{
    std::optional<Results> results = scoreItems(project, checkedSettings(project).fit, monitor);
    if (results && project.isWritable()) {
        storeFit(project, *results);
    }
    noteUnsortedCitations(project, monitor);
    return results;
}

Results required(std::optional<Results> results)
{
    if (!results) {
        throw inputError(
            Tr::tr("There is nothing to score yet; compare the items, or import verdicts."));
    }
    return *std::move(results);
}

} // namespace

void compare(Project& project, const Access& access, Monitor& monitor)
{
    absorbAnswers(project);
    const Settings settings = checkedSettings(project);
    const ComparisonPlan plan = planComparisons(project, settings, judgeOf(settings.judge));
    requireComparable(plan, settings, monitor);
    const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
    monitor.announce(previewComparing(project, settings, access.delivery, plan).text);

    const qint64 setAsideBefore = countComparisons(project).setAside;
    adoptPlan(pipeline, plan, settings.task);
    if (const qint64 setAside = countComparisons(project).setAside; setAside > setAsideBefore) {
        monitor.notice(
            Tr::tr("%Ln answer(s) for an earlier model, task or text will be kept but not counted.",
                   nullptr, int(setAside)));
    }
    pipeline.answer(Tr::tr("Comparing"), readUnansweredComparisons(project));
    absorbAnswers(project);
}

void group(Project& project, const Access& access, Monitor& monitor)
{
    absorbAnswers(project);
    if (needsGrouping(project)) {
        const Settings settings = checkedSettings(project);
        groupCitations(openPipeline(project, settings.judge, access, monitor), settings.task);
    }
}

Results fit(Project& project, Monitor& monitor)
{
    absorbAnswers(project);
    return required(refit(project, monitor));
}

Results run(Project& project, const Access& access, Monitor& monitor)
{
    compare(project, access, monitor);
    if (countComparisons(project).answered == 0) {
        requireComplete(project);
    }
    group(project, access, monitor);
    return requireResults(project, monitor);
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

} // namespace pairmark::workflow
