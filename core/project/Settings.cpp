#include "core/project/Settings.h"

#include "core/project/Query.h"
#include "core/project/StoredSetting.h"

namespace pairmark {
namespace {

/// Calls `visit` with each setting's stored name and its field.
void forEachSetting(auto& settings, const auto& visit)
{
    visit("preset", settings.preset);
    visit("task", settings.task);
    visit("per_item", settings.perItem);
    visit("seed", settings.seed);
    visit("is_plan_smart", settings.plan.isSmart);
    visit("target_reliability", settings.plan.targetReliability);
    visit("discovers", settings.plan.discovers);
    visit("embedding_model", settings.plan.embeddingModel);
    visit("open_purchase", settings.openPurchase);
    visit("provider", settings.judge.provider);
    visit("endpoint", settings.judge.endpoint);
    visit("model", settings.judge.model);
    visit("concurrency", settings.judge.concurrency);
    visit("context_tokens", settings.judge.contextTokens);
    visit("max_answer_tokens", settings.judge.maxAnswerTokens);
    visit("max_cost_usd", settings.judge.maxCostUsd);
    visit("estimator", settings.fit.estimator);
    visit("lambda", settings.fit.lambda);
    visit("min_reliability", settings.fit.minReliability);
    visit("preset_reliability", settings.fit.presetReliability);
}

} // namespace

Settings readSettings(Project& project)
{
    Settings settings;
    forEachSetting(settings,
                   [&](const char* name, auto& field) { readSetting(project, name, field); });
    return settings;
}

void writeSettings(Project& project, const Settings& settings)
{
    if (settings == readSettings(project)) {
        return;
    }
    project.transact([&] {
        forEachSetting(settings, [&](const char* name, const auto& field) {
            writeSetting(project, name, field);
        });
    });
}

QString projectIdentity(Project& project)
{
    return Query(project, "SELECT value FROM settings WHERE name = 'identity'")
        .first<QString>()
        .value_or(QString());
}

} // namespace pairmark
