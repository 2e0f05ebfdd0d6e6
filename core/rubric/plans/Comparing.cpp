#include "core/rubric/plans/Comparing.h"

#include "core/items/Refusals.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/protocols/HttpConnection.h"
#include "core/judge/requests/Backlog.h"
#include "core/judge/requests/Requests.h"
#include "core/rubric/features/Joining.h"
#include "core/rubric/plans/Decisions.h"
#include "core/rubric/plans/RankingSize.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/stats/plans/PairPlan.h"
#include "core/store/Operation.h"

namespace pairmark {

bool usesSmartPlan(const Settings& settings)
{
    return settings.plan.isSmart && settings.fit.estimator != u"paper";
}

Settings withServerContext(Project& project, Settings settings, const Access& access,
                           Monitor& monitor)
{
    if (!settings.judge.contextTokens && access.delivery == Delivery::Live
        && endpointOf(settings.judge)) {
        settings.judge.contextTokens = askContextTokens(
            accountOf(project, settings.judge, access.key), settings.judge.model, monitor);
    }
    return settings;
}

GroupingOptions groupingOptions(Project& project, const Settings& settings, const Access& access,
                                Monitor& monitor)
{
    GroupingOptions options{.task = settings.task};
    options.contextTokens = withServerContext(project, settings, access, monitor)
                                .judge.contextTokens.value_or(options.contextTokens);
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
    m_pipeline.answer(
        Tr::tr("%1 (%Ln reading(s))", nullptr, int(countReadings(project, requests))).arg(activity),
        requests);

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

bool Comparer::carryOutRound(const History& history, const ComparisonPlan& plan, int round)
{
    Project& project = m_pipeline.project();
    const qint64 answeredBefore = round == 1 ? 0 : countComparisons(project).answered;
    const auto hasShrunk = [&] {
        const int size = rankingSizeFor(project, history.items, m_settings, m_pipeline.judge());
        if (size < history.rankingSize) {
            m_pipeline.monitor().notice(
                Tr::tr(
                    "The judge often fails to rank so many texts, so it is now shown %1 at a time.")
                    .arg(size));
        }
        return size < history.rankingSize;
    };
    try {
        carryOut(history, plan, Tr::tr("Comparing, round %1").arg(round));
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::Judge && hasShrunk()) {
            return false;
        }
        throw;
    }
    if (hasShrunk()) {
        return false;
    }
    if (countComparisons(project).answered == answeredBefore) {
        requireComplete(project);
    }
    return true;
}

Results Comparer::followSmartPlan(GroupingOptions grouping, Pace pace, bool mayJoin)
{
    Project& project = m_pipeline.project();
    History known = history();
    // Pairs that meet no others show nothing of how features go together.
    mayJoin = mayJoin && known.partners.empty();
    grouping.grain = known.partners.empty() ? prompts::Grain::Fine : prompts::Grain::Broad;
    ComparisonPlan plan = openingRound(known, m_settings);
    for (int round = 1;; ++round) {
        if (!carryOutRound(known, plan, round)) {
            known = history();
            plan = openingRound(known, m_settings);
            continue;
        }
        if (needsGrouping(project)) {
            groupCitations(m_pipeline, grouping);
        }
        Results results = requireResults(project, m_pipeline.monitor());
        known = history();
        plan = nextRound(known, m_settings, results, doubtsAboutDecisions(project, results), pace);
        const auto joinsAny = [&] {
            return std::exchange(mayJoin, false) && known.unanswered() == 0
                   && joinAgreeingFeatures(m_pipeline, m_settings.task, results);
        };
        if (plan.calls() == 0 && !joinsAny()) {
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
    if (settings.perItem > stats::maxPerItem(count) && history.lineups.empty()) {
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
