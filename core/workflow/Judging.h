#pragma once

#include "core/llm/Pipeline.h"
#include "core/project/Settings.h"

namespace pairmark::workflow {

/// Nothing if it is not known.
std::optional<Price> priceOf(const JudgeSettings& settings);

/// The pipeline to the project's judge. Throws if the settings name none, or one that this user has
/// not approved.
Pipeline openPipeline(Project& project, const JudgeSettings& settings, const QString& key,
                      Monitor& monitor);

} // namespace pairmark::workflow
