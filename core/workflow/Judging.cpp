#include "core/workflow/Judging.h"

#include "core/llm/HttpConnection.h"
#include "core/sample/SimulatedJudge.h"
#include "core/workflow/Choices.h"

namespace pairmark::workflow {

std::optional<Price> priceOf(const JudgeSettings& settings)
{
    if (settings.provider == simulatedProvider
        || findProvider(settings.provider, settings.endpoint).isFree) {
        return Price{};
    }
    return findPrice(settings.model);
}

Pipeline openPipeline(Project& project, const JudgeSettings& settings, const QString& key,
                      Monitor& monitor)
{
    QueueLimits limits{.concurrency = settings.concurrency,
                       .maxAnswerTokens = settings.maxAnswerTokens,
                       .price = priceOf(settings),
                       .maxCostUsd = settings.maxCostUsd};
    if (settings.provider == simulatedProvider) {
        limits.concurrency = 256; // It answers at once, so only the commits take time.
        return {project, judgeOf(settings),
                [] { return std::make_unique<sample::SimulatedJudge>(); }, limits, monitor};
    }

    const std::optional<Endpoint> endpoint = endpointOf(settings);
    if (!endpoint || settings.model.isEmpty()) {
        throw inputError(Tr::tr("No judge has been chosen; give an endpoint and a model."));
    }
    if (!isEndpointApproved(projectIdentity(project), *endpoint)) {
        throw inputError(
            Tr::tr("This project would send its texts to %1, which you have not chosen on "
                   "this computer; give the endpoint yourself to confirm it.")
                .arg(endpoint->text()));
    }
    if (limits.maxCostUsd && !limits.price) {
        throw inputError(Tr::tr("The price of “%1” is unknown, so the cost cap cannot be kept.")
                             .arg(settings.model));
    }
    const HttpConnection::Options options{.provider =
                                              findProvider(settings.provider, settings.endpoint),
                                          .endpoint = *endpoint,
                                          .model = settings.model,
                                          .key = key,
                                          .maxAnswerTokens = settings.maxAnswerTokens};
    return {project, judgeOf(settings),
            [options] { return std::make_unique<HttpConnection>(options); }, limits, monitor};
}

} // namespace pairmark::workflow
