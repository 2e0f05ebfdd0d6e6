#pragma once

#include "core/judge/Pipeline.h"
#include "core/rubric/Prompts.h"

namespace pairmark {

struct GroupingOptions {
    QString task;
    /// No request, with its answer, needs more. Larger ones would make for careless answers.
    qint64 contextTokens = 8000;
    /// With one, similar wordings are clustered, and the model reads only one of each cluster.
    std::optional<Pipeline> embedder;
    prompts::Grain grain = prompts::Grain::Broad;
};

/// The feature that a model has worded, within the limits on length.
Feature featureFrom(const Json& proposal);

/// Whether groupCitations() has anything to ask.
bool needsGrouping(Project& project);

/// Sorts the citations into features. New wordings join the features that exist; while enough are
/// left over, the model proposes further features from them. Nothing already sorted ever moves.
void groupCitations(const Pipeline& pipeline, const GroupingOptions& options);

} // namespace pairmark
