#pragma once

#include "core/llm/Pipeline.h"

namespace pairmark {

/// Whether groupCitations() has anything to ask.
bool needsGrouping(Project& project);

/// Sorts the citations into features. New wordings join the features that exist; while enough are
/// left over, the model proposes further features from them. Nothing already sorted ever moves.
void groupCitations(const Pipeline& pipeline, const QString& task);

} // namespace pairmark
