#include "core/judge/JudgeSettings.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/judge/Models.h"
#include "core/judge/local/LocalServer.h"
#include "core/store/StoredSetting.h"

#include <QRegularExpression>
#include <QSettings>

namespace pairmark {
namespace {

const QString ollamaCloudHost = u"ollama.com"_s;

/// Calls `visit` with each setting's stored name and its field.
void forEachJudgeSetting(auto& settings, const auto& visit)
{
    visit("provider", settings.provider);
    visit("endpoint", settings.endpoint);
    visit("model", settings.model);
    visit("concurrency", settings.concurrency);
    visit("context_tokens", settings.contextTokens);
    visit("max_answer_tokens", settings.maxAnswerTokens);
    visit("thinking", settings.thinking);
    visit("max_cost_usd", settings.maxCostUsd);
}

QString paidSettingFor(const QString& key)
{
    return settingFor(u"paidKeys"_s, key);
}

} // namespace

QStringList thinkingChoices()
{
    return {u"least"_s, nameOf(Thinking::Low), nameOf(Thinking::Medium), nameOf(Thinking::High)};
}

JudgeSettings readJudgeSettings(Project& project)
{
    JudgeSettings settings;
    forEachJudgeSetting(settings,
                        [&](const char* name, auto& field) { readSetting(project, name, field); });
    return settings;
}

void writeJudgeSettings(Project& project, const JudgeSettings& settings)
{
    forEachJudgeSetting(
        settings, [&](const char* name, const auto& field) { writeSetting(project, name, field); });
}

void requireUsable(const JudgeSettings& settings)
{
    requireWithin(double(settings.contextTokens.value_or(1000)), 1000, 1e8,
                  Tr::tr("The context's length"));
    requireWithin(settings.concurrency.value_or(1), 1, 1024, Tr::tr("The number of calls at once"));
    requireWithin(settings.maxAnswerTokens, 64, 1e6, Tr::tr("The limit on an answer's tokens"));
    requireWithin(settings.maxCostUsd.value_or(0), 0, 1e9, Tr::tr("The cost cap"));
    if (!thinkingChoices().contains(settings.thinking, Qt::CaseInsensitive)) {
        throw inputError(Tr::tr("Thinking must be one of %1.").arg(thinkingChoices().join(u", ")));
    }
    endpointOf(settings);
}

JudgeSettings checkedJudgeSettings(Project& project)
{
    JudgeSettings settings = readJudgeSettings(project);
    requireUsable(settings);
    return settings;
}

JudgeSettings tidied(JudgeSettings settings)
{
    settings.model = settings.model.trimmed();
    settings.thinking = settings.thinking.toLower();
    if (!settings.endpoint.isEmpty()) {
        settings.endpoint = Endpoint(settings.endpoint).text();
    }
    if (!settings.provider.isEmpty() && settings.provider != simulatedProvider) {
        settings.provider = providerOf(settings).id;
    }
    return settings;
}

bool usesOllamaCloud(const JudgeSettings& settings)
{
    static const QRegularExpression tag(u"(?i):(.*-)?cloud$"_s);
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    return endpoint && settings.model.contains(tag)
           && (providerOf(settings).protocol == u"ollama" || endpoint->isOnThisComputer());
}

bool isSelfHosted(const JudgeSettings& settings)
{
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    return providerOf(settings).isFree && !usesOllamaCloud(settings)
           && !(endpoint && endpoint->host() == ollamaCloudHost);
}

QString destinationOf(const JudgeSettings& settings)
{
    if (settings.provider == localProvider) {
        return settings.model;
    }
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    const QString onward = usesOllamaCloud(settings) ? u" → "_s + ollamaCloudHost : QString();
    return endpoint ? endpoint->text() + onward : QString();
}

void approveJudge(Project& project)
{
    if (const QString destination = destinationOf(readJudgeSettings(project));
        !destination.isEmpty()) {
        approveDestination(project.identity(), destination);
    }
}

bool isJudgeApproved(Project& project)
{
    const QString destination = destinationOf(readJudgeSettings(project));
    return destination.isEmpty() || isDestinationApproved(project.identity(), destination);
}

bool needsPaidAccount(const JudgeSettings& settings, const QString& key)
{
    return (providerOf(settings).trainsUnlessPaid || providerAt(settings.endpoint).trainsUnlessPaid)
           && !QSettings().value(paidSettingFor(key)).toBool();
}

void confirmPaidAccount(const QString& key)
{
    QSettings().setValue(paidSettingFor(key), true);
}

const Provider& providerOf(const JudgeSettings& settings)
{
    const Provider& owner = providerAt(settings.endpoint);
    if (settings.provider.isEmpty() || settings.provider == simulatedProvider) {
        return owner;
    }
    // Calling a hosted service by another name must not cost the user what Pairmark asks of it for
    // them.
    const Provider& named = providerNamed(settings.provider);
    const bool isHosted = !owner.origins.isEmpty() && !owner.isFree;
    return isHosted && named.protocol == owner.protocol && named.id != localProvider ? owner
                                                                                     : named;
}

std::optional<Endpoint> endpointOf(const JudgeSettings& settings)
{
    const Provider& provider = providerOf(settings);
    const QString& url = settings.endpoint.isEmpty() ? provider.endpoint : settings.endpoint;
    if (url.isEmpty() || settings.provider == simulatedProvider || provider.id == localProvider) {
        return std::nullopt;
    }
    return Endpoint(url);
}

Judge judgeOf(const JudgeSettings& settings)
{
    if (settings.provider == simulatedProvider) {
        return {Judge::Kind::Simulated, u"simulated"_s};
    }
    const bool isFile = settings.provider == localProvider && isModelFile(settings.model);
    return {Judge::Kind::Model, isFile ? modelFileIdentity(settings.model) : settings.model};
}

int concurrencyOf(const JudgeSettings& settings)
{
    return settings.concurrency.value_or(providerOf(settings).concurrency);
}

} // namespace pairmark
