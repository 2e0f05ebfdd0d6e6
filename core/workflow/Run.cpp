#include "core/workflow/Run.h"

#include "core/project/Citations.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/rubric/Answers.h"
#include "core/rubric/FeatureEdits.h"
#include "core/rubric/Scoring.h"
#include "core/stats/PairPlan.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Comparing.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Preview.h"

namespace pairmark::workflow {
namespace {

void requireComparable(const History& history, const Settings& settings, Monitor& monitor)
{
    const int count = int(history.items.size());
    if (count < 2) {
        throw inputError(
            Tr::tr("Comparing needs at least two items with text, and the project has %1.")
                .arg(count));
    }
    if (settings.task.isEmpty()) {
        throw inputError(
            Tr::tr("The judge needs a task: a sentence or two on what the texts are for."));
    }
    if (!settings.plan.discovers && ownFeatures(history).empty()) {
        throw inputError(
            Tr::tr("With discovery off there is nothing to ask; add a feature of your own."));
    }
    if (settings.perItem > stats::maxPerItem(count) && history.pairs.empty()) {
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

QString signatureOf(const Purchase& purchase)
{
    return foldedName((purchase.features + purchase.items).join(u'|') + u'|'
                      + QString::number(purchase.perItem));
}

ComparisonPlan planPurchase(Project& project, const History& history, const Settings& settings,
                            const Purchase& purchase, Monitor& monitor)
{
    if (purchase.perItem < 1 || purchase.perItem > 1000) {
        throw inputError(Tr::tr("The number of further comparisons must be between 1 and 1000."));
    }
    const Results results = requireResults(project, monitor);
    if (results.isPaired) {
        throw inputError(Tr::tr(
            "These items are compared within their pairs only, so there is nothing more to ask."));
    }
    if ((history.pairs.empty() || !history.isInUse)
        && std::ranges::any_of(
            results.judges, [](const FittedJudge& each) { return each.judge.takesRequests(); })) {
        throw inputError(
            Tr::tr("The scores are another judge's or task's; run the comparisons first."));
    }
    if (settings.openPurchase == signatureOf(purchase)) {
        monitor.notice(
            Tr::tr("This was bought before and not finished, so nothing more is bought."));
        return {};
    }
    std::vector<Feature> features;
    for (const QString& name : purchase.features) {
        const Feature feature = foldedName(name) == u"overall" ? history.features.front()
                                                               : editableFeature(project, name);
        if (std::ranges::count(features, feature.id, &Feature::id) == 0) {
            features.push_back(feature);
        }
    }
    std::vector<ItemId> items;
    for (const QString& label : purchase.items) {
        items.push_back(results.items[findItem(results.items, label)].id);
    }
    return items.empty() ? improvingRound(history, settings, results, features, purchase.perItem)
                         : settlingRound(history, settings, results, items, purchase.perItem);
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

QString previewPurchase(Project& project, const Purchase& purchase, Delivery delivery,
                        Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    const History history = readHistory(project, settings, judgeOf(settings.judge));
    return previewComparing(
               project, settings, delivery,
               demandOf(history, planPurchase(project, history, settings, purchase, monitor)))
        .text;
}

Results sharpen(Project& project, const Purchase& purchase, const Access& access, Monitor& monitor)
{
    const Settings settings = checkedSettings(project);
    absorbAnswers(project);
    const History history = readHistory(project, settings, judgeOf(settings.judge));
    requireComparable(history, settings, monitor);
    const ComparisonPlan plan = planPurchase(project, history, settings, purchase, monitor);
    Comparer comparer(openPipeline(project, settings.judge, access, monitor), settings);
    monitor.announce(
        previewComparing(project, settings, access.delivery, demandOf(history, plan)).text);
    Settings noted = settings;
    noted.openPurchase = signatureOf(purchase);
    writeSettings(project, noted);
    comparer.carryOut(history, plan, Tr::tr("Comparing"));
    // What failed gets one more try, so that a pair which always fails cannot block buying for
    // good.
    if (plan.calls() == 0 || readUnansweredComparisons(project).empty()) {
        noted.openPurchase.clear();
        writeSettings(project, noted);
    }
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
