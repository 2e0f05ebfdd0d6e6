#pragma once

#include "core/judge/Pipeline.h"
#include "core/rubric/features/Citations.h"

namespace pairmark {

/// Wordings that mean the same. The first stands for all.
struct WordingCluster {
    std::vector<Wording> members;

    int timesCited() const;
};

/// What a model reads of a wording.
QString lineFor(const Wording& wording);

/// At most a few hundred clusters, by embeddings. Without an embedder, or with few wordings, each
/// is on its own. They are in the order of their wordings.
std::vector<WordingCluster> clusterWordings(const std::vector<Wording>& wordings,
                                            const std::optional<Pipeline>& embedder);

} // namespace pairmark
