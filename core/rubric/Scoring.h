#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/project/Settings.h"
#include "core/rubric/Verdicts.h"

namespace pairmark {

/// Fits every feature, drops the unreliable ones and fits the rest again. Nothing is stored.
/// Nothing comes back if no comparison has been answered.
std::optional<Results> scoreItems(Project& project, const FitSettings& settings, Monitor& monitor);
std::optional<Results> scoreItems(Verdicts verdicts, const FitSettings& settings, Monitor& monitor);

} // namespace pairmark
