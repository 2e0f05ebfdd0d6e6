#pragma once

#include "core/marks/Marking.h"
#include "core/marks/levels/Criteria.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// Null if the criterion has not been scored.
const FittedFeature* scoresOn(const Criterion& criterion, const Results& results);

/// Those that the lines rest on. An item that has only some of its levels from the user is a
/// correction, and moves nobody.
GivenLevels examplesAmong(GivenLevels given, const Results& results);

/// For each criterion, the line from its scores to its levels, counted from 0.
///
/// Eight examples say little about one criterion, so the lines share a slope, in ranges of levels
/// to an SD of the scores, and each is drawn halfway to their mean height. As in linear equating,
/// the slope spreads the levels as widely as the user did. Throws while the examples do not show
/// it.
std::vector<MarkCurve> levelLines(const Criteria& criteria, const Results& results,
                                  const GivenLevels& examples);

} // namespace pairmark
