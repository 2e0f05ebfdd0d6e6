#pragma once

#include "core/judge/JudgeSettings.h"

#include <QString>

#include <optional>

namespace pairmark {

struct FitSettings {
    QString estimator = QStringLiteral("calibrated");
    double lambda = 0.1; ///< For the paper's estimator only.
    double minReliability = 0.5;
    double presetReliability = 0.5; ///< The minimum that held before any comparison was answered.

    bool operator==(const FitSettings&) const = default;
};

struct PlanSettings {
    bool isSmart = true;
    double targetReliability = 0.8; ///< At which the smart plan stops.
    bool discovers = true;          ///< If not, only the user's own features are scored.
    int shortlistSize = 0;          ///< If the user has said, the smart plan settles who is on it.
    QString embeddingModel;         ///< For grouping. Empty: the judge reads every wording.

    bool operator==(const PlanSettings&) const = default;
};

/// What the user has chosen. It holds no key.
struct Settings {
    QString preset; ///< The kind of texts, if the user has said.
    QString task;
    int perItem = 10;
    int seed = 1;
    JudgeSettings judge;
    FitSettings fit;
    PlanSettings plan;
    QString openPurchase; ///< The further comparisons that were last bought, until they are made.

    bool operator==(const Settings&) const = default;
};

Settings readSettings(Project& project);
void writeSettings(Project& project, const Settings& settings);

/// The project's settings. The file may come from anywhere, so they are checked like any input.
Settings checkedSettings(Project& project);

/// Checks and stores what the user has chosen.
void saveSettings(Project& project, Settings settings);

} // namespace pairmark
