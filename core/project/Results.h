#pragma once

#include "core/project/Features.h"
#include "core/project/Items.h"
#include "core/project/Judges.h"
#include "core/stats/Fit.h"

namespace pairmark {

struct FittedFeature {
    Feature feature;
    double reliability = 0;
    int timesCited = 0;
    bool isKept = false;
    std::vector<stats::Estimate> scores; ///< One for each of Results::items.
};

/// A fit, with all that is needed to show or export it.
struct Results {
    std::vector<Item> items;
    std::vector<Judge> judges;
    FittedFeature overall;
    std::vector<FittedFeature> features; ///< Most cited first, dropped ones included.
    double positionBias = 0;
    bool converged = false;

    std::vector<const FittedFeature*> rubric() const;
    bool isSimulated() const;
};

void storeFit(Project& project, const Results& results);
/// Nothing if there has been no fit since the last change that would alter it.
std::optional<Results> readFit(Project& project);
/// Every write that would alter the fit calls this, so a stale score is never shown.
void discardFit(Project& project);

} // namespace pairmark
