#pragma once

#include "core/rubric/Ids.h"

namespace pairmark {

/// Reads the raw answers that have arrived since the last call into verdicts and citations. The
/// rubric registers this as its Arrears.
void absorbAnswers(Project& project);

} // namespace pairmark
