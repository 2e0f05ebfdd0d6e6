#pragma once

#include "core/base/Monitor.h"
#include "core/items/Preview.h"
#include "core/judge/Access.h"
#include "core/rubric/Settings.h"
#include "core/scale/Scales.h"

/// The step that puts late items on a scale.
namespace pairmark {

/// Throws unless the project has a scale, and still the judge that made it.
void requireScorable(Project& project);

/// Scores the items that have no scores on the scale yet, after checking that the judge has not
/// drifted. Returns them, as indices into publishedResults().
std::vector<std::size_t> scoreLateItems(Project& project, const Access& access, bool ignoreDrift,
                                        Monitor& monitor);

Preview previewLateScoring(Project& project, const Settings& settings, Delivery delivery,
                           const Scale& scale);

} // namespace pairmark
