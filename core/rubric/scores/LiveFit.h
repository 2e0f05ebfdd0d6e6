#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/scores/Results.h"
#include "core/store/Changes.h"

namespace pairmark {

/// The scores that follow every change. The last fit is a Cache in the project.

/// Nothing if there has been no fit since the last change that would alter it.
std::optional<Results> readFit(Project& project);

/// Fits afresh. Only a writer stores the result. Nothing before the first answer.
std::optional<Results> refit(Project& project, Monitor& monitor);

/// The stored fit if there is one, otherwise a new one.
std::optional<Results> currentResults(Project& project, Monitor& monitor);
/// The same, but having nothing to score is an error.
Results requireResults(Project& project, Monitor& monitor);

void registerLiveFit();
/// For a subject that registers a VerdictSource: what its comparisons are read from.
void registerFitInputs(Columns inputs);

} // namespace pairmark
