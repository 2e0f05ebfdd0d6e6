#pragma once

#include "core/project/Features.h"
#include "core/project/Items.h"
#include "core/project/Judges.h"
#include "core/stats/Evidence.h"

namespace pairmark {

/// Every answered comparison's verdict on every feature.
struct Verdicts {
    std::vector<Item> items; ///< In the evidence's order.
    std::vector<Feature>
        features;              ///< In the evidence's order: overall first, merged ones left out.
    std::vector<Judge> judges; ///< In the evidence's order.
    stats::Evidence evidence;
};

/// A comparison gives one verdict on a feature, however many of its citations fall under it. The
/// majority decides; an even split is no evidence at all, because a conflict is not silence.
Verdicts deriveVerdicts(Project& project);

} // namespace pairmark
