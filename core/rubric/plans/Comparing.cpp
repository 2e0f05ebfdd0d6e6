#include "core/rubric/plans/Comparing.h"

#include "core/items/Refusals.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/protocols/HttpConnection.h"
#include "core/judge/requests/Backlog.h"
#include "core/judge/requests/Requests.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/stats/PairPlan.h"
#include "core/store/Operation.h"

namespace pairmark {

bool usesSmartPlan(const Settings& settings)
{
    return settings.plan.isSmart && settings.fit.estimator != u"paper";
}

GroupingOptions groupingOptions(Project& project, const Settings& settings, const Access& access,
                                Monitor& monitor)
{
    GroupingOptions options{.task = settings.task};
    std::optional<qint64> context = settings.judge.contextTokens;
    if (!context && access.delivery == Delivery::Live && endpointOf(settings.judge)) {
        context = askContextTokens(accountOf(project, settings.judge, access.key),
                                   settings.judge.model, monitor);
    }
    options.contextTokens = context.value_or(options.contextTokens);
    if (!settings.plan.embeddingModel.isEmpty()) {
        options.embedder.emplace(
            openEmbedder(project, settings.judge, settings.plan.embeddingModel, access, monitor));
    }
    return options;
}

Comparer::Comparer(Pipeline pipeline, Settings settings)
    : m_pipeline(std::move(pipeline))
    , m_settings(std::move(settings))
{}

History Comparer::history() const
{
    return readHistory(m_pipeline.project(), m_settings, m_pipeline.judge());
}

void Comparer::carryOut(const History& history, const ComparisonPlan& plan, const QString& activity)
{
    Project& project = m_pipeline.project();
    const qint64 setAsideBefore = countComparisons(project).setAside;
    adoptPlan(m_pipeline, history, plan, m_settings);
    if (const qint64 setAside = countComparisons(project).setAside; setAside > setAsideBefore) {
        m_pipeline.monitor().notice(
            Tr::tr("%Ln answer(s) for an earlier model, task or text will be kept but not counted.",
                   nullptr, int(setAside)));
    }
    std::vector<RequestId> requests = readUnansweredComparisons(project);
    std::erase_if(requests, [this](RequestId id) { return !m_tried.insert(id).second; });
    m_pipeline.answer(activity, requests);

    snapshot(project, [&] {
        std::erase_if(requests, [&](RequestId id) { return !isRefused(project, id); });
    });
    if (!requests.empty()) {
        m_pipeline.monitor().notice(
            Tr::tr("Set aside %Ln comparison(s), because %1.", nullptr, int(requests.size()))
                .arg(readLastFailure(project, requests.front())));
    }
    QStringList refused;
    for (const Item& item :
         readRefusedItems(project).empty() ? std::vector<Item>() : readItems(project)) {
        if (item.isRefused() && m_named.insert(item.id).second) {
            refused.append(item.label());
        }
    }
    m_pipeline.noteRefused(refused);
}

Results Comparer::followSmartPlan(const GroupingOptions& grouping, Pace pace)
{
    Project& project = m_pipeline.project();
    History known = history();
    ComparisonPlan plan = openingRound(known, m_settings);
    for (int round = 1;; ++round) {
        const qint64 answeredBefore = round == 1 ? 0 : countComparisons(project).answered;
        carryOut(known, plan, Tr::tr("Comparing, round %1").arg(round));
        if (countComparisons(project).answered == answeredBefore) {
            requireComplete(project);
        }
        if (needsGrouping(project)) {
            groupCitations(m_pipeline, grouping);
        }
        Results results = requireResults(project, m_pipeline.monitor());
        known = history();
        plan = nextRound(known, m_settings, results, pace);
        if (plan.calls() == 0) {
            return results;
        }
    }
}

void requireComparable(const History& history, const Settings& settings, Monitor& monitor)
{
    const int count = int(history.items.size());
    if (count < 2) {
        throw inputError(Tr::tr("Comparing needs at least two different texts that can be judged, "
                                "and the project has %1.")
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

} // namespace pairmark
