#include "core/traits/TraitModels.h"

#include "core/base/Files.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/local/LocalServer.h"
#include "core/judge/local/ModelProcess.h"
#include "core/judge/requests/Embeddings.h"
#include "core/judge/requests/Perplexity.h"
#include "core/judge/requests/RequestQueue.h"
#include "core/rubric/Settings.h"
#include "core/store/Project.h"

namespace pairmark {
namespace {

using Connect = std::function<std::unique_ptr<Connection>()>;

QString approvalKey(Project& project)
{
    return project.identity() + u" traits"_s;
}

void requireTraitApproval(Project& project, const TraitSettings& settings)
{
    if (!areTraitModelsApproved(project)) {
        throw inputError(Tr::tr("This project names %1 for traits, which you have not chosen on "
                                "this computer; give it yourself to confirm it.")
                             .arg(traitDestinations(settings)));
    }
}

Pipeline pipelineOver(Project& project, const QString& model, const Connect& connect,
                      const QueueOptions& options, Monitor& monitor)
{
    const auto courier = [=, &project, &monitor](const QString& activity,
                                                 const std::vector<RequestId>& requests) {
        RequestQueue(project, connect(), options, monitor).run(activity, requests);
    };
    return {project, {Judge::Kind::Model, model}, courier, monitor};
}

Pipeline localPipeline(Project& project, const QString& path,
                       Reply (*answer)(ModelProcess&, const Chat&, const Monitor&),
                       Monitor& monitor)
{
    if (!isModelFile(path)) {
        throw inputError(
            Tr::tr("%1 is missing, or is not a GGUF model file.").arg(shownPath(path)));
    }
    const auto model = std::make_shared<ModelProcess>(path);
    const auto connect = [=, &monitor] {
        return std::make_unique<DirectConnection>(
            [=, &monitor](const Chat& chat) { return answer(*model, chat, monitor); });
    };
    return pipelineOver(project, modelFileIdentity(path), connect, {.budget = {.price = Price()}},
                        monitor);
}

/// The judge's settings, turned to the scorer.
JudgeSettings scorerSettings(Project& project, const TraitSettings& traits)
{
    JudgeSettings settings = checkedJudgeSettings(project);
    if (!traits.scorerEndpoint.isEmpty()) {
        const bool isOwn = Endpoint(traits.scorerEndpoint).isOnThisComputer();
        settings = {.provider = isOwn ? u"vllm"_s : QString(),
                    .endpoint = traits.scorerEndpoint,
                    .maxCostUsd = settings.maxCostUsd};
    }
    settings.model = traits.scorer;
    settings.maxAnswerTokens = 0;
    return settings;
}

Error noScorer()
{
    return inputError(
        Tr::tr("Selecting traits needs a model that gives the probability of a text, which chat "
               "services do not; "
               "choose as the scorer a small GGUF model file, or a model on a vLLM server."));
}

} // namespace

bool namesModelFile(const QString& model)
{
    return model.endsWith(u".gguf", Qt::CaseInsensitive);
}

QString traitDestinations(const TraitSettings& settings)
{
    const auto fileIn = [](const QString& model) {
        return namesModelFile(model) ? model : QString();
    };
    return QStringList{fileIn(settings.embedder), fileIn(settings.scorer), settings.scorerEndpoint}
        .join(u' ')
        .trimmed();
}

void approveTraitModels(Project& project)
{
    approveDestination(approvalKey(project), traitDestinations(readTraitSettings(project)));
}

bool areTraitModelsApproved(Project& project)
{
    const QString places = traitDestinations(readTraitSettings(project));
    return places.isEmpty() || isDestinationApproved(approvalKey(project), places);
}

QString scoringDestination(Project& project, const TraitSettings& settings)
{
    if (namesModelFile(settings.scorer)) {
        return Tr::tr("The texts are then scored on this computer.");
    }
    const std::optional<Endpoint> endpoint = endpointOf(scorerSettings(project, settings));
    if (settings.scorer.isEmpty() || !endpoint) {
        throw noScorer();
    }
    return Tr::tr("The texts then go to “%1” at %2 to be scored, many times over; that is not in "
                  "the estimate, but counts against the cost cap.")
        .arg(settings.scorer, endpoint->text());
}

Pipeline openScorer(Project& project, const TraitSettings& settings, const Access& access,
                    Monitor& monitor)
{
    requireTraitApproval(project, settings);
    if (namesModelFile(settings.scorer)) {
        return localPipeline(project, settings.scorer, scoreLocally, monitor);
    }
    const JudgeSettings scorer = scorerSettings(project, settings);
    const std::optional<Endpoint> endpoint = endpointOf(scorer);
    if (scorer.model.isEmpty() || !endpoint) {
        throw noScorer();
    }
    if (access.delivery == Delivery::Offline) {
        throw inputError(Tr::tr(
            "Scoring cannot go into a request file; choose a GGUF model file as the scorer."));
    }
    requirePriceUnderCap(scorer);
    // A key belongs to one origin.
    const std::optional<Endpoint> judge = endpointOf(checkedJudgeSettings(project));
    const QString key = judge && judge->origin() == endpoint->origin()
                            ? access.key
                            : qEnvironmentVariable("PAIRMARK_SCORER_KEY");
    const Account account = settings.scorerEndpoint.isEmpty()
                                ? accountOf(project, scorer, key)
                                : Account{providerOf(scorer), *endpoint, key};
    EchoConnection(account, scorer.model).probe(monitor);
    return pipelineOver(
        project, scorer.model,
        [=] { return std::make_unique<EchoConnection>(account, scorer.model); },
        {.budget = budgetOf(scorer), .concurrency = concurrencyOf(scorer), .isPaced = true},
        monitor);
}

Pipeline openTraitEmbedder(Project& project, const TraitSettings& settings, const Access& access,
                           Monitor& monitor)
{
    requireTraitApproval(project, settings);
    if (namesModelFile(settings.embedder)) {
        return localPipeline(project, settings.embedder, embedLocally, monitor);
    }
    const Settings general = checkedSettings(project);
    const QString& model =
        settings.embedder.isEmpty() ? general.plan.embeddingModel : settings.embedder;
    if (model.isEmpty()) {
        throw inputError(Tr::tr("Finding traits needs an embedding model; choose as the embedder a "
                                "GGUF file, or a model at the judge's endpoint."));
    }
    return openEmbedder(project, general.judge, model, access, monitor);
}

} // namespace pairmark
