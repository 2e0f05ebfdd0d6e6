#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/results/marks/ReviewQueue.h"

/// The user's own check on the judge.
namespace pairmark::workflow {

void judgePair(Project& project, const QString& first, const QString& second, bool firstWins);
/// Fits the scores again without the user's verdicts, which would otherwise vouch for themselves.
std::vector<CheckedVerdict> checkOwnVerdicts(Project& project, Monitor& monitor);

/// What the user's verdicts do to these scores, in a sentence.
QString effectOfOwnVerdicts(const Results& published);

} // namespace pairmark::workflow
