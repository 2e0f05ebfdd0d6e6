#include "core/workflow/Preview.h"

#include "core/rubric/ComparisonPlan.h"
#include "core/rubric/LateScoring.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"

#include <QLocale>

namespace pairmark::workflow {
namespace {

/// About five criteria, each with a sentence.
constexpr qint64 openAnswerTokens = 220;
constexpr qint64 namedVerdictTokens = 9;
constexpr double fenceBytes = 220;

QString describe(const Preview& preview, const JudgeSettings& settings)
{
    if (preview.calls == 0) {
        return Tr::tr("No comparisons are missing.");
    }
    const QString count = Tr::tr("%Ln comparison(s) to make.", nullptr, int(preview.calls));
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    if (!endpoint) {
        return settings.provider == simulatedProvider
                   ? Tr::tr("%1 The simulated judge makes them on this computer, for free.")
                         .arg(count)
                   : count;
    }
    const QString cost = preview.costUsd ? Tr::tr("about %1").arg(dollarText(*preview.costUsd))
                                         : Tr::tr("the model's price is unknown");
    return Tr::tr("%1 The task and the texts, without names and contact details, go to “%2” at %3. "
                  "That is about %4 tokens (%5).")
        .arg(count, settings.model, endpoint->text(),
             QLocale().toString(preview.inputTokens + preview.outputTokens), cost);
}

/// `sharedText` goes into every call, beside two items.
Preview estimate(Project& project, const JudgeSettings& judge, qint64 calls,
                 const QString& sharedText, qint64 answerTokens)
{
    const double bytesPerCall =
        double(sharedText.toUtf8().size()) + fenceBytes + 2 * meanJudgedTextBytes(project);
    Preview result{.calls = calls,
                   .inputTokens = calls * qint64(estimatedTokens(bytesPerCall)),
                   .outputTokens = calls * answerTokens};
    if (const std::optional<Price> price = priceOf(judge)) {
        result.costUsd = price->costUsd(
            {.inputTokens = result.inputTokens, .outputTokens = result.outputTokens});
    }
    result.text = describe(result, judge);
    return result;
}

} // namespace

Preview previewComparing(Project& project, const Settings& settings, const ComparisonPlan& plan)
{
    return estimate(project, settings.judge, plan.calls(),
                    prompts::openComparison().instructions() + settings.task, openAnswerTokens);
}

Preview previewLateScoring(Project& project, const Settings& settings, const Scale& scale)
{
    std::vector<Feature> features;
    std::ranges::transform(scale.summary.scored(), std::back_inserter(features),
                           &FittedFeature::feature);
    const qint64 items = std::ssize(unplacedItems(project, scale));
    const qint64 trials = items * std::min<qint64>(settings.perItem, 2 * std::ssize(scale.anchors));
    const qint64 probes =
        items > 0 ? std::min<qint64>(stats::probeCount, std::ssize(scale.anchors) / 2) : 0;
    Preview result = estimate(project, settings.judge, trials + probes,
                              prompts::namedComparison(features).instructions() + scale.task
                                  + prompts::featureList(features),
                              namedVerdictTokens * std::ssize(features));
    result.text = Tr::tr("%Ln late item(s) to score.", nullptr, int(items)) + u' ' + result.text;
    return result;
}

} // namespace pairmark::workflow
