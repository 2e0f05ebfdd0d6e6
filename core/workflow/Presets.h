#pragma once

#include "core/rubric/Settings.h"
#include "core/workflow/Advice.h"

#include <algorithm>
#include <vector>

namespace pairmark::workflow {

/// What suits one kind of texts.
struct Preset {
    QString id;
    QString name;
    QString purpose;
    QString exampleTask;

    double targetReliability = 0;
    std::vector<Step> path;   ///< The steps that everyone with such a pile takes, in order.
    std::vector<Step> extras; ///< Those that they may want as well.

    /// Whether the scores are frozen, and the judge's pages shown, only as the work calls for it.
    bool isShort() const { return !std::ranges::contains(path, Step::Judge); }

    void applyTo(Settings& settings) const;
};

/// Essays, cover letters, and other texts.
std::vector<Preset> presets();

/// With no id, the one for other texts.
Preset findPreset(const QString& id);

} // namespace pairmark::workflow
