#include "app/cli/SettingsOptions.h"

#include "core/base/Error.h"
#include "core/llm/Keys.h"
#include "core/llm/Providers.h"
#include "core/workflow/Choices.h"

#include <QEventLoop>
#include <QFutureWatcher>

namespace pairmark::cli {

void SettingsOptions::declareTask(const Command& command)
{
    command.option("--task", "TEXT", m_task,
                   Tr::tr("What the texts are for: the essay question or the job"));
}

void SettingsOptions::declarePerItem(const Command& command)
{
    command.option(
        "--per-item", "D", m_perItem,
        Tr::tr("Comparisons wanted for each item, in all (default %1)").arg(Settings().perItem));
}

void SettingsOptions::declareComparing(const Command& command)
{
    declareTask(command);
    declarePerItem(command);
    command.option("--seed", "N", m_seed,
                   Tr::tr("Chooses the random pairs (default %1)").arg(Settings().seed));
}

void SettingsOptions::declareJudge(const Command& command)
{
    const JudgeSettings defaults;
    QStringList ids;
    std::ranges::transform(providers(), std::back_inserter(ids), &Provider::id);
    command.option("--endpoint", "URL", m_endpoint,
                   Tr::tr("The API's base URL, such as http://127.0.0.1:8080/v1"));
    command.option("--model", "NAME", m_model, Tr::tr("The model that judges"));
    command.option("--provider", "P", m_provider,
                   Tr::tr("One of %1 (default: by endpoint)").arg(ids.join(u", ")));
    command.option("--concurrency", "N", m_concurrency,
                   Tr::tr("Calls at once (default %1)").arg(defaults.concurrency));
    command.option(
        "--max-tokens", "N", m_maxTokens,
        Tr::tr("The longest answer, thinking included (default %1)").arg(defaults.maxAnswerTokens));
    command.option("--max-cost", "USD", m_maxCost,
                   Tr::tr("Stop before the project's total cost passes this"));
    command.flag("--no-max-cost", m_noMaxCost, Tr::tr("Lift the cost cap"));
    command.explain(
        Tr::tr("The key comes from PAIRMARK_API_KEY, or else from the system keychain.\n"
               "Options are remembered in the project. Stop at any time with Ctrl+C: run again,\n"
               "the command asks only for the answers that are missing."));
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

void SettingsOptions::saveTo(Project& project) const
{
    Settings settings = readSettings(project);
    const auto take = [](auto& setting, const auto& given) {
        if (given) {
            setting = *given;
        }
    };
    JudgeSettings& judge = settings.judge;
    // A provider and an endpoint belong together, so a change of one forgets the other.
    if (m_endpoint && !m_provider && Endpoint(*m_endpoint).text() != judge.endpoint) {
        judge.provider.clear();
    } else if (m_provider && !m_endpoint
               && (*m_provider != judge.provider || judge.endpoint.isEmpty())) {
        judge.endpoint.clear();
    }
    if (m_noMaxCost || m_maxCost) {
        judge.maxCostUsd = m_maxCost;
    }
    take(settings.task, m_task);
    take(settings.perItem, m_perItem);
    take(settings.seed, m_seed);
    take(judge.provider, m_provider);
    take(judge.endpoint, m_endpoint);
    take(judge.model, m_model);
    take(judge.concurrency, m_concurrency);
    take(judge.maxAnswerTokens, m_maxTokens);

    take(settings.fit.estimator, m_estimator);
    take(settings.fit.lambda, m_lambda);
    take(settings.fit.minReliability, m_minReliability);
    if (m_lambda && settings.fit.estimator != u"paper") {
        throw inputError(Tr::tr("Only the paper's estimator has a lambda; add --estimator paper."));
    }
    workflow::saveSettings(project, settings);

    // Naming a provider approves its usual endpoint, never one that the file supplied.
    if (m_endpoint || (m_provider && judge.endpoint.isEmpty())) {
        workflow::approveJudge(project);
    }
}

QString waitForKey(Project& project)
{
    const std::optional<Endpoint> endpoint = workflow::endpointOf(readSettings(project).judge);
    if (!endpoint || !workflow::isJudgeApproved(project)) {
        return {};
    }
    QEventLoop loop;
    QFutureWatcher<QString> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(readKey(*endpoint));
    loop.exec();
    return watcher.result();
}

} // namespace pairmark::cli
