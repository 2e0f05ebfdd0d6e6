#pragma once

#include "core/project/Ids.h"

namespace pairmark {

/// Reads the raw answers that have arrived since the last call into verdicts and citations.
void absorbAnswers(Project& project);

} // namespace pairmark
