#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/Ids.h"

#include <QStringList>

#include <set>

namespace pairmark {

/// The rubric as it would be with another reliability threshold.
struct WhatIf {
    std::set<FeatureId> kept;
    QString summary;
    QStringList changes; ///< The features lost, and those gained.
};

/// Fits again, because features inform one another, and stores nothing.
WhatIf whatIf(Project& project, double minReliability, Monitor& monitor);

} // namespace pairmark
