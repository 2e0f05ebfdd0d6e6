#pragma once

#include "core/marks/MarkScheme.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// The straight line through the marks that the user gave. An example that lies far off the line
/// through the others, such as a slip or a zero for plagiarism, has no part in it. Throws, saying
/// which item to mark next, while the examples do not show the slope.
MarkCurve curveFromExamples(const MarkScheme& scheme, const Results& results,
                            const std::map<ItemId, double>& examples);

} // namespace pairmark
