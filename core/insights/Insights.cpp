#include "core/insights/Insights.h"

#include "core/insights/JudgeAudit.h"
#include "core/insights/Outcomes.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/plans/ComparisonPlan.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>
#include <set>

namespace pairmark {
namespace {

struct OpinionPlan {
    Settings settings;
    History history;
    ComparisonPlan::Part part;
};

OpinionPlan planOpinion(Project& project, const SecondOpinion& opinion, Monitor& monitor)
{
    OpinionPlan plan{checkedSettings(project)};
    const Results results = requireResults(project, monitor);
    const History own = readHistory(project, plan.settings, judgeOf(plan.settings.judge));
    if (own.lineups.empty() || !own.isInUse || !endpointOf(plan.settings.judge)) {
        throw inputError(Tr::tr(
            "A second opinion needs comparisons by a judge behind an endpoint; run those first."));
    }
    if (opinion.pairs < 1 || opinion.model.trimmed().isEmpty()
        || opinion.model.trimmed() == plan.settings.judge.model) {
        throw inputError(
            Tr::tr("A second opinion needs another model than the judge, and at least one pair."));
    }
    plan.settings.judge.model = opinion.model.trimmed();
    plan.history = readHistory(project, plan.settings, judgeOf(plan.settings.judge));
    for (const FittedFeature* fitted : results.scored()) {
        if (mayBeAskedAbout(fitted->feature)) {
            plan.part.features.push_back(fitted->feature);
        }
    }
    // The latest, because those were asked about by name too.
    std::set<stats::Lineup> asked(std::from_range, plan.history.lineups);
    for (const stats::Lineup& lineup : own.lineups | std::views::reverse) {
        if (std::ssize(asked) < opinion.pairs && asked.insert(lineup).second) {
            plan.part.lineups.push_back(lineup);
        }
    }
    return plan;
}

QString previewOf(Project& project, const OpinionPlan& plan)
{
    const Demand demand = demandOf(plan.history, {{plan.part}});
    return previewComparing(project, plan.settings, Delivery::Live, demand).text;
}

} // namespace

Findings auditJudges(Project& project, Monitor& monitor)
{
    const Results results = requireResults(project, monitor);
    Verdicts verdicts = deriveVerdicts(project, Judges::All);
    JudgeAudit audit{.judges = verdicts.judges, .evidence = verdicts.evidence};
    if (const QStringList scales = readScaleNames(project); !scales.isEmpty()) {
        audit.liveNote =
            Tr::tr("This audit is of the live verdicts and rubric, not of the frozen scale “%1”.")
                .arg(scales.back());
        monitor.announce(audit.liveNote);
    }

    // A feature that was dropped or kept out may still have swayed the judge.
    audit.evidence.verdicts.clear();
    for (auto column = verdicts.evidence.verdicts.begin();
         const Feature& feature : verdicts.features) {
        if (feature.id == FeatureId::Overall || std::ranges::any_of(*column, stats::direction)) {
            audit.features.push_back(feature);
            audit.evidence.verdicts.push_back(std::move(*column));
        }
        ++column;
    }
    std::vector<int> lengths(verdicts.items.size());
    std::ranges::transform(verdicts.items, lengths.begin(), &Item::words);
    monitor.progress({.activity = Tr::tr("Auditing")});
    audit.attributions = attribute(audit.evidence, lengths, [&] { return monitor.isCancelled(); });
    monitor.throwIfCancelled();
    Report report = auditReport(audit, results, readSettings(project).task);
    return {std::move(report), std::bind_front(tables::audit, std::move(audit))};
}

QString previewSecondOpinion(Project& project, const SecondOpinion& opinion, Monitor& monitor)
{
    return previewOf(project, planOpinion(project, opinion, monitor));
}

void askSecondOpinion(Project& project, const SecondOpinion& opinion, const Access& access,
                      Monitor& monitor)
{
    if (access.delivery != Delivery::Live) {
        throw inputError(
            Tr::tr("A second opinion can only be asked for live, not in a batch or a file."));
    }
    const OpinionPlan plan = planOpinion(project, opinion, monitor);
    const Pipeline pipeline = openPipeline(project, plan.settings.judge, access, monitor);
    monitor.announce(previewOf(project, plan));
    const std::vector<RequestId> requests = readUnansweredComparisons(
        project, storeAside(pipeline, plan.history, plan.part, plan.settings));
    pipeline.answer(Tr::tr("Comparing"), requests);
    pipeline.requireAnsweredOrRefused(requests);
}

Findings explainOutcome(Project& project, const QString& column, Monitor& monitor)
{
    const Results results = publishedResults(project, monitor);
    std::vector<Predictor> predictors;
    for (const FittedFeature* fitted : results.rubric()) {
        if (fitted->timesCited > 0) {
            predictors.push_back({fitted->feature.name, fitted->scores});
        }
    }
    KnownOutcome outcome;
    snapshot(project, [&] { outcome = readOutcome(project, results.items, column); });
    OutcomeModel model = modelOutcome(std::move(outcome), results.items, predictors);
    Report report{Tr::tr("Foretelling %1").arg(model.outcome.name),
                  subtitleFor(taskOf(project, results))};
    addCaveats(report, results);
    addOutcomeModel(report, model);
    report.note(Tr::tr("A point here is one logit, as in the long table of the scores."));
    return {std::move(report), std::bind_front(tables::outcomeModel, std::move(model))};
}

} // namespace pairmark
