#pragma once

#include "core/rubric/plans/ComparisonPlan.h"

/// For items that come in pairs with a shared context, as in the paper's ChangeMyView study. Each
/// meets only its partner, so that the subject of a pair cannot pass for a quality of its texts.
namespace pairmark {

/// Open comparisons on some of the pairs. Empty once they are planned.
ComparisonPlan pairedOpeningRound(const History& history, const Settings& settings);

/// A named question on every pair, in both orders. Empty once they are planned.
ComparisonPlan pairedNamedRound(const History& history, const std::vector<Feature>& features);

} // namespace pairmark
