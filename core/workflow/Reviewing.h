#pragma once

#include "core/base/Monitor.h"
#include "core/results/marks/ReviewQueue.h"

/// The user's own check on the judge.
namespace pairmark::workflow {

void judgePair(Project& project, const QString& first, const QString& second, bool firstWins);
/// Fits the scores again without the user's verdicts, which would otherwise vouch for themselves.
std::vector<CheckedVerdict> checkOwnVerdicts(Project& project, Monitor& monitor);

} // namespace pairmark::workflow
