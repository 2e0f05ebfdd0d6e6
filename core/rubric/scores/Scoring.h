#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/Settings.h"
#include "core/rubric/scores/Results.h"
#include "core/rubric/verdicts/Verdicts.h"

namespace pairmark {

/// Fits every feature, drops the unreliable ones and fits the rest again. Nothing is stored.
/// Nothing comes back if no comparison has been answered.
std::optional<Results> scoreItems(Project& project, const FitSettings& settings, Monitor& monitor);
std::optional<Results> scoreItems(Verdicts verdicts, const FitSettings& settings, Monitor& monitor);

} // namespace pairmark
