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

    struct Source {
        QuestionId question{};         ///< None for a late item's comparison with an anchor.
        ScaleId trialOn{};             ///< The scale of that anchor.
        std::array<TextId, 2> texts{}; ///< As the judge saw them.
    };
    std::vector<Source> sources; ///< One for each of the evidence's pairs.

    bool hasDiscardedWordings =
        false;                   ///< Whether the user has said that some citations must not count.
    bool hasPreferences = false; ///< Whether any items were imported as pairs.

    const Judge& judgeOf(std::size_t pair) const { return judges[evidence.judgeOf(pair)]; }

    /// Drops the other comparisons, and the judges who are left with none.
    void keepPairs(const std::function<bool(std::size_t)>& isKept);
    /// Leaves the columns of Results::scored(), in that order.
    void keepScored(const Results& results);
    /// Each item's comparisons, after keepScored().
    std::vector<std::vector<Encounter>> records(const Results& results) const;
};

enum class Judges {
    InUse,
    All, ///< Also the models that were set aside, where they were given the task that is in use.
    Ever ///< Every answer, even about a text that no item has any more.
};

/// A comparison gives one verdict on a feature, however many of its citations fall under it. The
/// majority decides; an even split is no evidence at all, because a conflict is not silence. Late
/// items' comparisons with anchors count too.
Verdicts deriveVerdicts(Project& project, Judges judges = Judges::InUse);

} // namespace pairmark
