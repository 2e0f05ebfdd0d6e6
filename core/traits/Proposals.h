#pragma once

#include "core/judge/Pipeline.h"
#include "core/traits/Traits.h"

/// The first two stages of Dataset Featurization (Bravansky et al., arXiv 2502.17541).
namespace pairmark {

/// Passages: COUNT, an OTHER for each contrast, TEXT.
Prompt proposalPrompt(int count);

/// Asks, for each item that has no proposals yet, what sets it apart from a few of the others.
void proposeTraits(const Pipeline& pipeline, const std::vector<Item>& items,
                   const TraitSettings& settings, int seed);

/// At most `count` of the items' proposals: one from each cluster of their embeddings.
std::vector<Trait> thinOut(const Pipeline& embedder, const std::vector<Item>& items, int count,
                           int seed);

} // namespace pairmark
