#include "core/workflow/Choices.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/llm/local/LocalServer.h"
#include "core/project/Comparisons.h"
#include "core/project/Operation.h"
#include "core/project/Project.h"
#include "core/workflow/Presets.h"

namespace pairmark::workflow {
namespace {

void check(const Settings& settings)
{
    requireWithin(settings.perItem, 2, 1000, Tr::tr("The number of comparisons per item"));
    requireWithin(double(settings.judge.contextTokens.value_or(1000)), 1000, 1e8,
                  Tr::tr("The context's length"));
    requireWithin(settings.judge.concurrency.value_or(1), 1, 1024,
                  Tr::tr("The number of calls at once"));
    requireWithin(settings.judge.maxAnswerTokens, 64, 1e6,
                  Tr::tr("The limit on an answer's tokens"));
    requireWithin(settings.judge.maxCostUsd.value_or(0), 0, 1e9, Tr::tr("The cost cap"));
    requireWithin(settings.fit.lambda, 0.001, 1000, Tr::tr("Lambda"));
    requireWithin(settings.fit.minReliability, 0, 1, Tr::tr("The minimum reliability"));
    requireWithin(settings.plan.targetReliability, 0, 1, Tr::tr("The target reliability"));
    if (settings.fit.estimator != u"calibrated" && settings.fit.estimator != u"paper") {
        throw inputError(Tr::tr("There is no estimator “%1”; choose calibrated or paper.")
                             .arg(settings.fit.estimator));
    }
    endpointOf(settings.judge);
    findPreset(settings.preset);
}

} // namespace

void requireWithin(double value, double low, double high, const QString& what)
{
    if (std::isnan(value) || value < low || value > high) {
        throw inputError(
            Tr::tr("%1 must be between %2 and %3.").arg(what, numberText(low), numberText(high)));
    }
}

Settings checkedSettings(Project& project)
{
    Settings settings = readSettings(project);
    check(settings);
    return settings;
}

void saveSettings(Project& project, Settings settings)
{
    settings.task = settings.task.trimmed();
    settings.judge.model = settings.judge.model.trimmed();
    if (!settings.judge.endpoint.isEmpty()) {
        settings.judge.endpoint = Endpoint(settings.judge.endpoint).text();
    }
    if (!settings.judge.provider.isEmpty() && settings.judge.provider != simulatedProvider) {
        settings.judge.provider = providerOf(settings.judge).id;
    }
    check(settings);
    const Settings before = readSettings(project);
    const double threshold = settings.fit.minReliability;
    const bool isNewThreshold = threshold != before.fit.minReliability;
    settings.fit.presetReliability = isNewThreshold && countComparisons(project).answered == 0
                                         ? threshold
                                         : before.fit.presetReliability;
    if (settings != before) {
        perform(project,
                isNewThreshold ? Tr::tr("set the threshold to %1").arg(decimalText(threshold, 2))
                               : Tr::tr("change the settings"),
                [&] { writeSettings(project, settings); });
    }
}

QString destinationOf(const JudgeSettings& settings)
{
    if (settings.provider == localProvider) {
        return settings.model;
    }
    const std::optional<Endpoint> endpoint = endpointOf(settings);
    return endpoint ? endpoint->text() : QString();
}

void approveJudge(Project& project)
{
    if (const QString destination = destinationOf(readSettings(project).judge);
        !destination.isEmpty()) {
        approveDestination(projectIdentity(project), destination);
    }
}

bool isJudgeApproved(Project& project)
{
    const QString destination = destinationOf(readSettings(project).judge);
    return destination.isEmpty() || isDestinationApproved(projectIdentity(project), destination);
}

const Provider& providerOf(const JudgeSettings& settings)
{
    return settings.provider.isEmpty() || settings.provider == simulatedProvider
               ? providerAt(settings.endpoint)
               : providerNamed(settings.provider);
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

} // namespace pairmark::workflow
