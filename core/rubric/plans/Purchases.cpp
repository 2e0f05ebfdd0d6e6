#include "core/rubric/plans/Purchases.h"

#include "core/base/Text.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"

namespace pairmark {
namespace {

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
    if ((history.lineups.empty() || !history.isInUse)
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
        if (!std::ranges::contains(features, feature.id, &Feature::id)) {
            features.push_back(feature);
        }
    }
    std::vector<ItemId> items;
    for (const QString& label : purchase.items) {
        items.push_back(results.items[findItem(results.items, label)].standIn());
    }
    return items.empty() ? improvingRound(history, settings, results, features, purchase.perItem)
                         : settlingRound(history, settings, results, items, purchase.perItem);
}

} // namespace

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
    const History history = readHistory(
        project, withServerContext(project, settings, access, monitor), judgeOf(settings.judge));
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

} // namespace pairmark
