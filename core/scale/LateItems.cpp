#include "core/scale/LateItems.h"

#include "core/items/Preview.h"
#include "core/items/Workload.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/plans/Shortfall.h"
#include "core/scale/LateScoring.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>

namespace pairmark {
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
    placeItems(pipeline, scale, withServerContext(project, settings, access, monitor));
}

} // namespace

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
        performForGood(project, Tr::tr("scoring on another scale"),
                       [&] { adoptWaitingScale(project); });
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

Preview previewLateScoring(Project& project, const Settings& settings, Delivery delivery,
                           const Scale& scale)
{
    const std::vector<Item> late = itemsToCompareLate(project, scale);
    const ScaleQuestion question = wholeQuestion(scale.question, scale.summary);
    const int size = sizeOfTrials(project, scale, late, settings);
    const qint64 groups = (std::ssize(late) + size / 2 - 1) / (size / 2);
    const qint64 rounds = std::min<qint64>(settings.perItem, 2 * std::ssize(scale.anchors));
    const auto workFor = [&](qint64 calls, double texts) {
        return Workload{.calls = calls,
                        .prompt = prompts::ranking(askedFeatures(scale.summary), size),
                        .sharedText = scale.task + question.features,
                        .answerTokens = rankingTokens(askedFeatures(scale.summary).size(), texts),
                        .textsPerCall = texts};
    };
    const int anchors = size - size / 2;
    Workload trials = workFor(groups * rounds,
                              anchors + double(late.size()) / double(std::max<qint64>(groups, 1)));
    trials.namedAnchors = scale.hasNamedAnchors ? std::ssize(scale.anchors) : 0;
    const Workload probes = workFor(
        late.empty() ? 0 : std::min<qint64>(stats::probeCount, std::ssize(scale.anchors) / 2), 2);
    const qint64 least =
        probes.readings() + trials.readings() * firstReadings(size) / std::max<qint64>(rounds, 1);
    Preview result = previewComparisons(
        project, settings.judge, delivery, {trials, probes},
        question.isRanking() && firstReadings(size) < rounds ? std::optional(least) : std::nullopt);
    result.text =
        Tr::tr("%Ln late item(s) to score.", nullptr, int(unplacedItems(project, scale).size()))
        + u' ' + result.text;
    return result;
}

} // namespace pairmark
