#pragma once

#include "core/rubric/scores/Results.h"

namespace pairmark {

/// Something that the user will decide from the scores, such as a mark or a place on a shortlist.
/// The smart plan spends its last readings on the items for which it is in doubt.
struct Decision {
    /// For each item, the chance that its true scores would decide it otherwise. Empty if the
    /// project does not say how it is to be decided.
    std::vector<double> (*doubts)(Project&, const Results&) = nullptr;
};

/// The greatest over all registered decisions, or empty if there is none to make.
std::vector<double> doubtsAboutDecisions(Project& project, const Results& results);

} // namespace pairmark
