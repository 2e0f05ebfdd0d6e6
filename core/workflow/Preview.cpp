#include "core/workflow/Preview.h"

#include "core/project/Backlog.h"
#include "core/project/Citations.h"
#include "core/rubric/LateScoring.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Comparing.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Workload.h"

#include <QLocale>

#include <ranges>

namespace pairmark::workflow {
namespace {

// What to expect of a judge until it has answered a few times.
constexpr qint64 minExperience = 5;
constexpr double openAnswerTokens = 250; ///< About five criteria, each with a sentence.
constexpr double namedVerdictTokens = 9;
constexpr double hostedTokensPerSecond = 60;
constexpr double localTokensPerSecond = 15;
constexpr double readingSpeedUp = 15;

constexpr int usualFeatures = 14;
constexpr int usualDescriptionLength = 110;
constexpr double fenceBytes = 220;
/// What grouping takes for each open comparison: a call cites two or three new wordings.
constexpr Usage groupingShare{.inputTokens = 170, .outputTokens = 25};

QString describe(const Preview& preview, const JudgeSettings& settings, Delivery delivery,
                 QString count, qint64 unblinded)
{
    const QString tokens = QLocale().toString(preview.inputTokens + preview.outputTokens);
    if (delivery == Delivery::Offline) {
        return Tr::tr("%1 That is about %2 tokens. Nothing is sent: the requests wait for a file.")
            .arg(count, tokens);
    }
    if (settings.provider == simulatedProvider) {
        return Tr::tr("%1 The simulated judge makes them on this computer, for free.").arg(count);
    }
    if (destinationOf(settings).isEmpty()) {
        return count;
    }
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    QString where = Tr::tr("Nothing leaves this computer.");
    if (endpoint) {
        where = (unblinded == 0 ? Tr::tr("The task and the texts, less the names and contact "
                                         "details found in them, go to “%1” at %2.")
                                : Tr::tr("The task and the texts go to “%1” at %2, and %Ln of them "
                                         "with their names and contact details.",
                                         nullptr, int(unblinded)))
                    .arg(settings.model, endpoint->text());
    }
    QString cost = Tr::tr("the model's price is unknown");
    if (preview.costUsd) {
        cost = *preview.costUsd > 0 ? Tr::tr("about %1").arg(dollarText(*preview.costUsd))
                                    : Tr::tr("free");
    }
    const QString time = delivery == Delivery::Batch
                             ? Tr::tr("up to a day")
                             : Tr::tr("roughly %1").arg(durationText(preview.duration));
    return Tr::tr("%1 %2 That is about %3 tokens (%4), and takes %5.")
        .arg(count, where, tokens, cost, time);
}

void addWork(Preview& result, Project& project, const JudgeSettings& judge, const Workload& work)
{
    const Experience experience = readExperience(project, judgeOf(judge), work.prompt.name);
    const bool isKnown = experience.answers >= minExperience;
    // Hosted models are billed for the schema too; the others are only held to it.
    const bool isHosted = !providerOf(judge).isFree;
    const QString fixedText = work.prompt.instructions() + work.sharedText
                              + (isHosted ? jsonText(work.prompt.schema) : QString());
    const double input = estimatedTokens(double(fixedText.toUtf8().size()) + fenceBytes
                                         + work.textsPerCall * meanJudgedTextBytes(project));
    const double output = isKnown ? experience.outputTokens : work.answerTokens;
    const double guessedSeconds = (output + input / readingSpeedUp)
                                  / (isHosted ? hostedTokensPerSecond : localTokensPerSecond);
    const double seconds = isKnown ? experience.seconds.value_or(guessedSeconds) : guessedSeconds;
    const double waves = std::ceil(double(work.calls) / concurrencyOf(judge));

    result.calls += work.calls;
    result.inputTokens += work.calls * (qint64(input) + work.extraPerCall.inputTokens);
    result.outputTokens += work.calls * (qint64(output) + work.extraPerCall.outputTokens);
    result.duration += std::chrono::seconds(qint64(std::ceil(waves * seconds)));
}

Preview estimate(Project& project, const JudgeSettings& judge, Delivery delivery,
                 const std::vector<Workload>& works, bool mayStopEarly = false)
{
    int calls = 0;
    std::ranges::for_each(works, [&](const Workload& work) { calls += int(work.calls); });
    if (calls == 0) {
        return {.text = Tr::tr("No comparisons are missing.")};
    }
    return previewWork(
        project, judge, delivery, works,
        mayStopEarly
            ? Tr::tr(
                  "Up to %Ln comparison(s) to make; fewer if the rubric becomes reliable sooner.",
                  nullptr, calls)
            : Tr::tr("%Ln comparison(s) to make.", nullptr, calls));
}

} // namespace

Preview previewWork(Project& project, const JudgeSettings& judge, Delivery delivery,
                    const std::vector<Workload>& works, const QString& count)
{
    Preview result;
    for (const Workload& work : works) {
        if (work.calls > 0) {
            addWork(result, project, judge, work);
        }
    }
    if (const std::optional<Price> price = priceOf(judge)) {
        result.costUsd =
            (delivery == Delivery::Batch ? price->halved() : *price)
                .costUsd({.inputTokens = result.inputTokens, .outputTokens = result.outputTokens});
    }
    const qint64 named =
        std::ranges::fold_left(works | std::views::transform(&Workload::namedAnchors),
                               countItems(project).unblinded, std::plus());
    result.text = describe(result, judge, delivery, count, named);
    return result;
}

Demand demandOf(const History& history, const ComparisonPlan& plan)
{
    Demand demand{.open = history.unanswered};
    for (const auto& [features, pairs] : plan.parts) {
        (features.empty() ? demand.open : demand.named) += std::ssize(pairs);
        demand.features = std::max(demand.features, int(features.size()));
    }
    return demand;
}

Demand demandOfRun(Project& project, const History& history, const Settings& settings,
                   const std::optional<Results>& results)
{
    if (!usesSmartPlan(settings)) {
        return demandOf(history, plainPlan(history, settings));
    }
    // Grouping may yet find features that are short of the target.
    const auto [open, named] = needsGrouping(project) ? outlookOf(history, settings, {})
                                                      : outlookOf(history, settings, results);
    const int known = int(history.features.size());
    return {open + history.unanswered, named,
            settings.plan.discovers ? std::max(known, usualFeatures) : known, named > 0};
}

Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand)
{
    // Features that are still to be found are as long as this.
    const std::vector<Feature> features(
        demand.features,
        {.name = u"Use of evidence"_s, .description = QString(usualDescriptionLength, u'x')});
    return estimate(
        project, settings.judge, delivery,
        {{demand.open, prompts::openComparison(), settings.task, openAnswerTokens, groupingShare},
         {demand.named, prompts::namedComparison(features),
          settings.task + prompts::featureList(features), namedVerdictTokens * demand.features}},
        demand.mayStopEarly);
}

Preview previewGrouping(Project& project, const Settings& settings, Delivery delivery)
{
    // A call sorts about 50 wordings, which is what 20 open comparisons cite; one more proposes.
    constexpr int wordingsPerCall = 50;
    constexpr int sharesPerCall = 20;
    const auto wordings = std::ranges::count_if(
        readWordings(project), [](const Wording& each) { return each.meanings.empty(); });
    const Workload work{.calls = (wordings + wordingsPerCall - 1) / wordingsPerCall + 1,
                        .prompt = prompts::assignCitations(1, {}),
                        .sharedText = settings.task,
                        .answerTokens = sharesPerCall * groupingShare.outputTokens,
                        .extraPerCall = {.inputTokens = sharesPerCall * groupingShare.inputTokens},
                        .textsPerCall = 0};
    return previewWork(project, settings.judge, delivery, {work},
                       Tr::tr("Wordings to group: %L1.").arg(wordings));
}

Preview previewLateScoring(Project& project, const Settings& settings, Delivery delivery,
                           const Scale& scale)
{
    const auto features = scale.summary.scored() | std::views::transform(&FittedFeature::feature)
                          | std::ranges::to<std::vector>();
    const qint64 items = std::ssize(itemsToCompareLate(project, scale));
    const qint64 trials = items * std::min<qint64>(settings.perItem, 2 * std::ssize(scale.anchors));
    const qint64 probes =
        items > 0 ? std::min<qint64>(stats::probeCount, std::ssize(scale.anchors) / 2) : 0;
    Preview result = estimate(project, settings.judge, delivery,
                              {{trials + probes,
                                prompts::namedComparison(features),
                                scale.task + prompts::featureList(features),
                                namedVerdictTokens * double(features.size()),
                                {},
                                2,
                                scale.hasNamedAnchors ? std::ssize(scale.anchors) : 0}});
    result.text =
        Tr::tr("%Ln late item(s) to score.", nullptr, int(unplacedItems(project, scale).size()))
        + u' ' + result.text;
    return result;
}

} // namespace pairmark::workflow
