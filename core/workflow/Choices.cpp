#include "core/workflow/Choices.h"

#include "core/base/Error.h"
#include "core/llm/Providers.h"

namespace pairmark::workflow {
namespace {

void requireWithin(double value, double low, double high, const QString& what)
{
    if (std::isnan(value) || value < low || value > high) {
        throw inputError(
            Tr::tr("%1 must be between %2 and %3.")
                .arg(what, QString::number(low, 'g', 10), QString::number(high, 'g', 10)));
    }
}

void check(const Settings& settings)
{
    requireWithin(settings.perItem, 2, 1000, Tr::tr("The number of comparisons per item"));
    requireWithin(settings.judge.concurrency, 1, 1024, Tr::tr("The number of calls at once"));
    requireWithin(settings.judge.maxAnswerTokens, 64, 1e6,
                  Tr::tr("The limit on an answer's tokens"));
    requireWithin(settings.judge.maxCostUsd.value_or(0), 0, 1e9, Tr::tr("The cost cap"));
    requireWithin(settings.fit.lambda, 0.001, 1000, Tr::tr("Lambda"));
    requireWithin(settings.fit.minReliability, 0, 1, Tr::tr("The minimum reliability"));
    if (settings.fit.estimator != u"calibrated" && settings.fit.estimator != u"paper") {
        throw inputError(Tr::tr("There is no estimator “%1”; choose calibrated or paper.")
                             .arg(settings.fit.estimator));
    }
    endpointOf(settings.judge);
}

} // namespace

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
    check(settings);
    writeSettings(project, settings);
}

void approveJudge(Project& project)
{
    if (const auto endpoint = endpointOf(readSettings(project).judge)) {
        approveEndpoint(projectIdentity(project), *endpoint);
    }
}

bool isJudgeApproved(Project& project)
{
    const auto endpoint = endpointOf(readSettings(project).judge);
    return !endpoint || isEndpointApproved(projectIdentity(project), *endpoint);
}

std::optional<Endpoint> endpointOf(const JudgeSettings& settings)
{
    if (settings.provider == simulatedProvider) {
        return std::nullopt;
    }
    const QString& usual = findProvider(settings.provider, settings.endpoint).endpoint;
    const QString& url = settings.endpoint.isEmpty() ? usual : settings.endpoint;
    return url.isEmpty() ? std::nullopt : std::optional(Endpoint(url));
}

Judge judgeOf(const JudgeSettings& settings)
{
    if (settings.provider == simulatedProvider) {
        return {Judge::Kind::Simulated, u"simulated"_s};
    }
    return {Judge::Kind::Model, settings.model};
}

} // namespace pairmark::workflow
