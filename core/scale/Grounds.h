#pragma once

#include "core/rubric/features/Citations.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// What a fit was made from. A scale keeps a copy, so that no report sets frozen scores beside
/// verdicts that came later.
struct Grounds {
    std::vector<Feature> features; ///< Merged ones included.
    /// Nothing for a scale that is borrowed, or that release 0.1.0 froze and that has since been
    /// outdated.
    std::optional<std::vector<Wording>> wordings;
    Verdicts verdicts;
};

/// Keeps the project's present grounds, of which `verdicts` are part, with the scale.
void freezeGrounds(Project& project, ScaleId scale, const Verdicts& verdicts);

/// Without the comparisons of the items that were scored late on that scale.
Verdicts verdictsApartFromTrials(Project& project, ScaleId scale);

/// True if the scale would come out the same today, which this tells without a fit.
bool hasSameGrounds(Project& project, ScaleId scale);

/// Frozen or live, as `results` are.
Grounds groundsOf(Project& project, const Results& results);

} // namespace pairmark
