#pragma once

#include "core/rubric/verdicts/Verdicts.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// How the live verdicts and a scale's records become one another.

/// Each item's comparisons, on Results::scored().
std::vector<std::vector<Encounter>> recordsOf(Verdicts verdicts, const Results& results);

/// A VerdictSource of the late items' comparisons with anchors. Their origin is the scale's id.
void forEachTrial(Project& project, const std::vector<Item>& items,
                  const VerdictSource::Visit& visit);

} // namespace pairmark
