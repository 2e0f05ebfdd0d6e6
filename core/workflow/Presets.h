#pragma once

#include "core/rubric/Settings.h"
#include "core/workflow/Advice.h"

#include <vector>

namespace pairmark::workflow {

/// What suits one kind of texts.
struct Preset {
    QString id;
    QString name;
    QString purpose;
    QString exampleTask;

    double targetReliability = 0;
    std::vector<Step> extras; ///< The steps after the freeze that such a pile needs.

    void applyTo(Settings& settings) const;
};

/// Essays, cover letters, and other texts.
std::vector<Preset> presets();

/// With no id, the one for other texts.
Preset findPreset(const QString& id);

} // namespace pairmark::workflow
