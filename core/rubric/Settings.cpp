#include "core/rubric/Settings.h"

#include "core/base/Text.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/StoredSetting.h"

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
    visit("shortlist_size", settings.plan.shortlistSize);
    visit("embedding_model", settings.plan.embeddingModel);
    visit("open_purchase", settings.openPurchase);

    visit("estimator", settings.fit.estimator);
    visit("lambda", settings.fit.lambda);
    visit("min_reliability", settings.fit.minReliability);
    visit("preset_reliability", settings.fit.presetReliability);
}

void check(const Settings& settings)
{
    requireWithin(settings.perItem, 2, 1000, Tr::tr("The number of readings per item"));
    requireUsable(settings.judge);
    requireWithin(settings.fit.lambda, 0.001, 1000, Tr::tr("Lambda"));
    requireWithin(settings.fit.minReliability, 0, 1, Tr::tr("The minimum reliability"));
    requireWithin(settings.plan.targetReliability, 0, 1, Tr::tr("The target reliability"));
    requireWithin(settings.plan.shortlistSize, 0, 1'000'000, Tr::tr("The shortlist's size"));
    if (settings.fit.estimator != u"calibrated" && settings.fit.estimator != u"paper") {
        throw inputError(Tr::tr("There is no estimator “%1”; choose calibrated or paper.")
                             .arg(settings.fit.estimator));
    }
}

} // namespace

Settings readSettings(Project& project)
{
    Settings settings{.judge = readJudgeSettings(project)};
    forEachSetting(settings,
                   [&](const char* name, auto& field) { readSetting(project, name, field); });
    return settings;
}

void writeSettings(Project& project, const Settings& settings)
{
    if (settings == readSettings(project)) {
        return;
    }
    recordWork(project, [&] {
        writeJudgeSettings(project, settings.judge);
        forEachSetting(settings, [&](const char* name, const auto& field) {
            writeSetting(project, name, field);
        });
    });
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
    settings.judge = tidied(settings.judge);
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

} // namespace pairmark
