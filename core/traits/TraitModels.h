#pragma once

#include "core/judge/Access.h"
#include "core/judge/Pipeline.h"
#include "core/traits/Traits.h"

/// The two models that finding traits needs beside the judge. Each is a GGUF file, or is behind an
/// endpoint.
namespace pairmark {

bool namesModelFile(const QString& model);

/// The files that would be run and the scorer's own endpoint. Empty if there are none.
QString traitDestinations(const TraitSettings& settings);
/// Records that this user chose them, which lets Pairmark run them or send to them.
void approveTraitModels(Project& project);
bool areTraitModelsApproved(Project& project);
/// Where texts go to be scored, in a sentence.
QString scoringDestination(Project& project, const TraitSettings& settings);

/// Each throws, saying how to get one, if there is none. The scorer's endpoint is probed first.
Pipeline openScorer(Project& project, const TraitSettings& settings, const Access& access,
                    Monitor& monitor);
Pipeline openTraitEmbedder(Project& project, const TraitSettings& settings, const Access& access,
                           Monitor& monitor);

} // namespace pairmark
