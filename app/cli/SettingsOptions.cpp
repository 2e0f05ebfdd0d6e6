#include "app/cli/SettingsOptions.h"

#include "core/base/Error.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Keys.h"
#include "core/judge/Providers.h"
#include "core/judge/local/LocalServer.h"
#include "core/workflow/Presets.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QFutureWatcher>

#include <ranges>

namespace pairmark::cli {

namespace {

void take(auto& setting, const auto& given)
{
    if (given) {
        setting = *given;
    }
}

QString waitForKey(Project& project)
{
    const std::optional<Endpoint> endpoint = endpointOf(readJudgeSettings(project));
    if (!endpoint || !isJudgeApproved(project)) {
        return {};
    }
    QEventLoop loop;
    QFutureWatcher<QString> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(readKey(*endpoint));
    loop.exec();
    return watcher.result();
}

} // namespace

void takeChoice(bool& setting, const std::optional<QString>& given, const QString& yes,
                const QString& no)
{
    if (given && given != yes && given != no) {
        throw inputError(Tr::tr("Choose %1 or %2, not “%3”.").arg(yes, no, *given));
    }
    setting = given ? given == yes : setting;
}

void SettingsOptions::declareTask(const Command& command)
{
    command.option("--task", "TEXT", m_task,
                   Tr::tr("What the texts are for: the essay question or the job"));
}

void SettingsOptions::declarePerItem(const Command& command)
{
    command.option("--per-item", "D", m_perItem,
                   Tr::tr("How often each item is read, in all and at most (default %1)")
                       .arg(Settings().perItem));
}

void SettingsOptions::declareComparing(const Command& command)
{
    declareTask(command);
    command.option("--preset", "essays|letters|other", m_preset,
                   Tr::tr("Settings that suit essays, letters or other texts"));
    declarePerItem(command);
    command.option("--seed", "N", m_seed,
                   Tr::tr("Chooses the random pairs (default %1)").arg(Settings().seed));
    command.option("--discovery", "on|off", m_discovery,
                   Tr::tr("Off scores only the features that you added (default on)"));
}

void SettingsOptions::declarePlan(const Command& command)
{
    command.option("--plan", "smart|plain", m_plan,
                   Tr::tr("Rankings in rounds (default), or the paper's random pairs"));
    command.option("--target-reliability", "R", m_targetReliability,
                   Tr::tr("The smart plan stops once the rubric has this (default %1)")
                       .arg(PlanSettings().targetReliability));
    command.option("--top", "K", m_shortlistSize,
                   Tr::tr("The smart plan stops once the best K are settled; 0 for no shortlist"));
}

void SettingsOptions::declareGrouping(const Command& command)
{
    command.option("--embedding-model", "NAME", m_embeddingModel,
                   Tr::tr("Cluster citations with this model of the same endpoint; \"\" for none"));
}

void SettingsOptions::declareJudge(const Command& command)
{
    const JudgeSettings defaults;
    const auto ids =
        providers() | std::views::transform(&Provider::id) | std::ranges::to<QStringList>();
    command.option("--endpoint", "URL", m_endpoint,
                   Tr::tr("The API's base URL, such as http://127.0.0.1:8080/v1"));
    command.option("--model", "NAME", m_model,
                   Tr::tr("The model that judges; for the provider local, a GGUF file"));
    command.option("--provider", "P", m_provider,
                   Tr::tr("One of %1 (default: by endpoint)").arg(ids.join(u", ")));
    command.option("--concurrency", "N", m_concurrency,
                   Tr::tr("The most calls at once (default: by provider)"));
    command.option("--max-tokens", "N", m_maxTokens,
                   Tr::tr("The longest answer, not counting thinking (default %1)")
                       .arg(defaults.maxAnswerTokens));
    command.option("--thinking", "least|low|medium|high", m_thinking,
                   Tr::tr("How much the model may think (default: the least that it allows)"));
    command.option("--max-cost", "USD", m_maxCost,
                   Tr::tr("Stop before the project's total cost passes this"));
    command.flag("--no-max-cost", m_noMaxCost, Tr::tr("Lift the cost cap"));
    command.option("--context", "N", m_context,
                   Tr::tr("The model's context in tokens (default, or 0: ask the server)"));
    command.flag("--allow-plain-http", m_allowsPlainHttp,
                 Tr::tr("Let the key go unencrypted to this endpoint"));
    command.flag("--paid-account", m_hasPaidAccount,
                 Tr::tr("Confirm that this key is not on a free tier that trains on texts"));
    command.option("--llama-server", "PATH", m_serverProgram,
                   Tr::tr("Where that program is, for the provider local"));
    command.explain(
        Tr::tr("The key comes from PAIRMARK_API_KEY, or else from the system keychain.\n"
               "Options are remembered in the project. Stop at any time with Ctrl+C: run again,\n"
               "the command asks only for the answers that are missing."));
}

void SettingsOptions::declareDelivery(const Command& command)
{
    command.flag("--batch", m_isBatch,
                 Tr::tr("This time, use the provider's half-price batch service"));
    command.flag("--offline", m_isOffline,
                 Tr::tr("This time, only queue the requests: see the requests command"));
    command.flag("--skip-too-long", m_skipsTooLong,
                 Tr::tr("Go on without the comparisons that the model has no room for"));
}

void SettingsOptions::declareFitting(const Command& command)
{
    const FitSettings defaults;
    command.option("--estimator", "NAME", m_estimator,
                   Tr::tr("How scores are estimated: calibrated (default) or paper"));
    command.option(
        "--lambda", "X", m_lambda,
        Tr::tr("The paper estimator's penalty on scores (default %1)").arg(defaults.lambda));
    command.option(
        "--min-reliability", "R", m_minReliability,
        Tr::tr("Drop features below this, from 0 to 1 (default %1)").arg(defaults.minReliability));
}

void SettingsOptions::applyTo(JudgeSettings& judge) const
{
    // A provider and an endpoint belong together, so a change of one forgets the other.
    if (m_endpoint && !m_provider
        && Endpoint(*m_endpoint).text() != endpointOf(judge).transform(&Endpoint::text)) {
        judge.provider.clear();
    } else if (m_provider && !m_endpoint && *m_provider != judge.provider) {
        judge.endpoint.clear();
    }
    take(judge.provider, m_provider);
    take(judge.endpoint, m_endpoint);
    take(judge.model, m_model);
    take(judge.maxAnswerTokens, m_maxTokens);
    take(judge.thinking, m_thinking);
    judge.concurrency = m_concurrency ? m_concurrency : judge.concurrency;
    if (m_model && judge.provider == localProvider) {
        judge.model = QFileInfo(*m_model).absoluteFilePath();
    }
    if (m_noMaxCost || m_maxCost) {
        judge.maxCostUsd = m_maxCost;
    }
    if (m_context) {
        judge.contextTokens = m_context == 0 ? std::nullopt : m_context;
    }
}

void SettingsOptions::saveTo(Project& project) const
{
    Settings settings = readSettings(project);
    if (m_preset && m_preset->toLower() != settings.preset) {
        workflow::findPreset(*m_preset).applyTo(settings);
    }
    applyTo(settings.judge);
    take(settings.task, m_task);
    take(settings.perItem, m_perItem);
    take(settings.seed, m_seed);
    takeChoice(settings.plan.discovers, m_discovery, u"on"_s, u"off"_s);
    takeChoice(settings.plan.isSmart, m_plan, u"smart"_s, u"plain"_s);
    take(settings.plan.targetReliability, m_targetReliability);
    take(settings.plan.shortlistSize, m_shortlistSize);
    take(settings.plan.embeddingModel, m_embeddingModel);
    take(settings.fit.estimator, m_estimator);
    take(settings.fit.lambda, m_lambda);
    take(settings.fit.minReliability, m_minReliability);
    if (m_lambda && settings.fit.estimator != u"paper") {
        throw inputError(Tr::tr("Only the paper's estimator has a lambda; add --estimator paper."));
    }
    if (m_isBatch && m_isOffline) {
        throw inputError(Tr::tr("Choose --batch or --offline, not both."));
    }
    if (m_serverProgram) {
        chooseServerProgram(*m_serverProgram);
    }
    saveSettings(project, settings);

    // Only what the user has named is approved, never a destination that the file supplied.
    const bool isLocal = settings.judge.provider == localProvider;
    const bool hasNamedServer = m_endpoint || (m_provider && settings.judge.endpoint.isEmpty());
    if (isLocal ? m_model.has_value()
                : hasNamedServer && (m_model || !usesOllamaCloud(settings.judge))) {
        approveJudge(project);
    }
    if (const auto endpoint = endpointOf(settings.judge);
        endpoint && m_allowsPlainHttp && isJudgeApproved(project)) {
        allowPlainHttp(*endpoint, true);
    }
}

Access SettingsOptions::access(Project& project) const
{
    const Delivery online = m_isBatch ? Delivery::Batch : Delivery::Live;
    const QString key = m_isOffline ? QString() : waitForKey(project);
    if (m_hasPaidAccount && !m_isOffline) {
        confirmPaidAccount(key);
    }
    return {.key = key,
            .delivery = m_isOffline ? Delivery::Offline : online,
            .skipsTooLong = m_skipsTooLong};
}

} // namespace pairmark::cli
