#pragma once

#include "core/project/Scales.h"
#include "core/stats/Evidence.h"

namespace pairmark {

/// Every answered comparison's verdict on every feature.
struct Verdicts {
    std::vector<Item> items; ///< In the evidence's order.
    std::vector<Feature>
        features;              ///< In the evidence's order: overall first, merged ones left out.
    std::vector<Judge> judges; ///< In the evidence's order.
    stats::Evidence evidence;
    bool hasPreferences = false; ///< Whether any items were imported as pairs.

    /// Drops the comparisons of the other judges.
    void keepJudges(const std::function<bool(const Judge&)>& isKept);
    /// Leaves the columns of Results::scored(), in that order.
    void keepScored(const Results& results);
    /// Each item's comparisons, after keepScored().
    std::vector<std::vector<Encounter>> records(const Results& results) const;
};

enum class Judges {
    InUse,
    All ///< Also the models that were set aside, where they were given the task that is in use.
};

/// A comparison gives one verdict on a feature, however many of its citations fall under it. The
/// majority decides; an even split is no evidence at all, because a conflict is not silence.
Verdicts deriveVerdicts(Project& project, Judges judges = Judges::InUse);

} // namespace pairmark
