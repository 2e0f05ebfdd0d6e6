#include "core/workflow/Preview.h"

#include "core/rubric/ComparisonPlan.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"

#include <QLocale>

namespace pairmark::workflow {
namespace {

/// About five criteria, each with a sentence.
constexpr qint64 outputTokensPerCall = 220;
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

} // namespace

Preview preview(Project& project, const Settings& settings, const ComparisonPlan& plan)
{
    const double bytesPerCall =
        double((prompts::openComparison().instructions() + settings.task).toUtf8().size())
        + fenceBytes + 2 * meanJudgedTextBytes(project);
    Preview result{.calls = plan.calls(),
                   .inputTokens = plan.calls() * qint64(estimatedTokens(bytesPerCall)),
                   .outputTokens = plan.calls() * outputTokensPerCall};
    if (const std::optional<Price> price = priceOf(settings.judge)) {
        result.costUsd = price->costUsd(
            {.inputTokens = result.inputTokens, .outputTokens = result.outputTokens});
    }
    result.text = describe(result, settings.judge);
    return result;
}

Preview preview(Project& project)
{
    const Settings settings = checkedSettings(project);
    return preview(project, settings, planComparisons(project, settings, judgeOf(settings.judge)));
}

} // namespace pairmark::workflow
