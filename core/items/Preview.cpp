#include "core/items/Preview.h"

#include "core/items/Items.h"
#include "core/items/Workload.h"
#include "core/items/import/Removals.h"
#include "core/items/people/OldBlindings.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/requests/Backlog.h"

#include <QLocale>

#include <ranges>

namespace pairmark {
namespace {

// What to expect of a judge until it has answered a few times.
constexpr qint64 minExperience = 5;
constexpr double hostedTokensPerSecond = 60;
constexpr double localTokensPerSecond = 15;
constexpr double readingSpeedUp = 15;

constexpr double fenceBytes = 220;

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
                    .arg(settings.model, destinationOf(settings));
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
    const bool isHosted = !isSelfHosted(judge);
    const QString fixedText = work.prompt.instructions() + work.sharedText
                              + (isHosted ? jsonText(work.prompt.schema) : QString());
    const double tokenFactor = factsAbout(judge.model).tokenFactor;
    const double input = tokenFactor
                         * estimatedTokens(double(fixedText.toUtf8().size()) + fenceBytes
                                           + work.textsPerCall * meanJudgedTextBytes(project));
    const int thinking = usualTokensOf(callOptionsOf(judge).thinking.value_or(Thinking::None));
    // Experience includes the thinking, but may date from before the user asked for more.
    const double output = isKnown ? std::max<double>(experience.outputTokens,
                                                     thinkingNamed(judge.thinking) ? thinking : 0)
                                  : tokenFactor * work.answerTokens + thinking;
    const double guessedSeconds = (output + input / readingSpeedUp)
                                  / (isHosted ? hostedTokensPerSecond : localTokensPerSecond);
    const double seconds = isKnown ? experience.seconds.value_or(guessedSeconds) : guessedSeconds;
    const double waves = std::ceil(double(work.calls) / concurrencyOf(judge));

    result.calls += work.calls;
    result.readings += work.readings();
    result.inputTokens +=
        work.calls * qint64(input + tokenFactor * double(work.extraPerCall.inputTokens));
    result.outputTokens +=
        work.calls * qint64(output + tokenFactor * double(work.extraPerCall.outputTokens));
    result.duration += std::chrono::seconds(qint64(std::ceil(waves * seconds)));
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
    const auto isNewToJudge = [&](const Workload& work) {
        return readExperience(project, judgeOf(judge), work.prompt.name).answers == 0;
    };
    const bool mayLeave = delivery == Delivery::Offline || endpointOf(judge);
    if (mayLeave && result.readings > 0 && std::ranges::all_of(works, isNewToJudge)) {
        result.text = (result.text + u' ' + describeRemovals(project)).trimmed();
    }
    if (mayLeave && result.readings > 0 && countImprovableBlindings(project) > 0) {
        result.text += u' '
                       + Tr::tr("Some texts were blinded by an earlier release, which took out "
                                "less; you can blind them again on the Items page (items blind).");
    }
    return result;
}

} // namespace pairmark
