#include "core/judge/Judging.h"

#include "core/base/Files.h"
#include "core/judge/Courier.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/local/LocalServer.h"
#include "core/judge/protocols/HttpConnection.h"
#include "core/judge/requests/Embeddings.h"
#include "core/judge/requests/RequestQueue.h"
#include "core/store/Parts.h"

namespace pairmark {
namespace {

void requireApproval(Project& project, const JudgeSettings& settings)
{
    if (destinationOf(settings).isEmpty()) {
        throw inputError(
            Tr::tr("No judge has been chosen; give a provider or an endpoint, and a model."));
    }
    // An embedder or a second judge shares the judge's endpoint, but perhaps not where that leads.
    if (!isJudgeApproved(project)
        || (usesOllamaCloud(settings) && !usesOllamaCloud(readJudgeSettings(project)))) {
        throw inputError(Tr::tr("This project would send its texts to %1, which you have not "
                                "chosen on this computer; give it yourself to confirm it.")
                             .arg(destinationOf(settings)));
    }
}

} // namespace

std::optional<Price> priceOf(const JudgeSettings& settings)
{
    return settings.provider == simulatedProvider || isSelfHosted(settings)
               ? Price{}
               : findPrice(settings.model);
}

void requirePriceUnderCap(const JudgeSettings& settings)
{
    if (settings.maxCostUsd && !priceOf(settings)) {
        throw inputError(Tr::tr("The price of “%1” is unknown, so the cost cap cannot be kept; "
                                "enter its price first (prices set).")
                             .arg(settings.model));
    }
}

Budget budgetOf(const JudgeSettings& settings, bool canRetry)
{
    return {priceOf(settings), settings.maxCostUsd,
            settings.maxAnswerTokens + callOptionsOf(settings, canRetry).maxThinkingTokens,
            judgeOf(settings).name};
}

CallOptions callOptionsOf(const JudgeSettings& settings, bool canRetry)
{
    const Provider& provider = providerOf(settings);
    const ModelFacts facts = factsAbout(judgeOf(settings).name);
    std::optional<Thinking> least = facts.leastThinking;
    if (!facts.isKnown && (canRetry || provider.thinksByTemplate)) {
        least = Thinking::None;
    }
    const std::optional<Thinking> thinking = std::max(least, thinkingNamed(settings.thinking));
    // An unknown model may yet turn out to insist on some.
    const std::optional<Thinking> most = std::max(
        thinking, facts.isKnown || !canRetry ? std::nullopt : std::optional(Thinking::Low));
    // What gives no answer in words, such as an embedding, does not think.
    const bool mayThink = most && settings.maxAnswerTokens > 0;
    return {.provider = provider,
            .model = judgeOf(settings).name,
            .maxAnswerTokens = settings.maxAnswerTokens,
            .thinking = thinking,
            .maxThinkingTokens = mayThink ? roomFor(*most) : 0};
}

Account accountOf(Project& project, const JudgeSettings& settings, const QString& key)
{
    requireApproval(project, settings);
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    if (!endpoint) {
        throw inputError(Tr::tr("This needs a judge behind an endpoint."));
    }
    if (needsPaidAccount(settings, key)) {
        throw inputError(Tr::tr("Nothing was sent: on a free account, this provider may train on "
                                "the texts and have people read them; if your key is on a paid "
                                "account, confirm that once with --paid-account."));
    }
    return {providerOf(settings), *endpoint, key};
}

Pipeline openPipeline(Project& project, const JudgeSettings& settings, const Access& access,
                      Monitor& monitor)
{
    if (settings.provider == simulatedProvider && access.delivery == Delivery::Live) {
        const auto simulate = [&project, &monitor](const QString& activity,
                                                   const std::vector<RequestId>& requests) {
            // It answers at once, so only the commits take time.
            const QueueOptions options{.budget = {.price = Price()}, .concurrency = 256};
            RequestQueue(project, registered<Simulator>().at(0).connect(), options, monitor)
                .run(activity, requests);
        };
        return {project, judgeOf(settings), simulate, monitor};
    }
    if (access.delivery != Delivery::Offline) {
        requireApproval(project, settings);
    }
    if (judgeOf(settings).name.isEmpty()) {
        throw inputError(Tr::tr("No model has been chosen."));
    }
    if (access.delivery == Delivery::Batch && !providerOf(settings).hasBatches) {
        throw inputError(
            Tr::tr("Pairmark cannot send batches to this provider; use a request file instead."));
    }
    if (access.delivery != Delivery::Offline) {
        requirePriceUnderCap(settings);
    }
    if (settings.provider == localProvider && !isModelFile(settings.model)) {
        throw inputError(
            Tr::tr("%1 is missing, or is not a GGUF model file.").arg(shownPath(settings.model)));
    }
    return {project, judgeOf(settings), makeCourier(project, settings, access, monitor), monitor};
}

Pipeline openEmbedder(Project& project, JudgeSettings settings, const QString& model,
                      const Access& access, Monitor& monitor)
{
    settings.model = model;
    settings.maxAnswerTokens = 0;
    if (!endpointOf(settings) || providerOf(settings).protocol == u"anthropic") {
        throw inputError(
            Tr::tr("This judge's provider has no embeddings; clear the embedding model."));
    }
    requirePriceUnderCap(settings);
    const auto courier = [=, &project, &monitor](const QString& activity,
                                                 const std::vector<RequestId>& requests) {
        if (access.delivery == Delivery::Offline) {
            throw inputError(
                Tr::tr("Embeddings cannot go into a request file; clear the embedding model."));
        }
        const QueueOptions options{
            .budget = budgetOf(settings), .concurrency = concurrencyOf(settings), .isPaced = true};
        const Account account = accountOf(project, settings, access.key);
        requireNoDetour(account, model, monitor);
        RequestQueue(project, std::make_unique<EmbeddingConnection>(account, model), options,
                     monitor)
            .run(activity, requests);
    };
    return {project, judgeOf(settings), courier, monitor};
}

} // namespace pairmark
