#pragma once

#include "core/rubric/scores/Results.h"
#include "core/rubric/verdicts/Comparisons.h"

#include <array>
#include <functional>

namespace pairmark {

/// Every answered comparison's verdict on every feature.
struct Verdicts {
    std::vector<Item> items; ///< In the evidence's order.
    std::vector<Feature>
        features;              ///< In the evidence's order: overall first, merged ones left out.
    std::vector<Judge> judges; ///< In the evidence's order.
    stats::Evidence evidence;

    struct Source {
        QuestionId question{};         ///< None for an OutsideComparison.
        qint64 origin = 0;             ///< What its VerdictSource knows it by.
        std::array<TextId, 2> texts{}; ///< Of the pair, as the judge saw them.
    };
    std::vector<Source> sources; ///< One for each of the evidence's pairs.

    bool hasDiscardedWordings =
        false;                   ///< Whether the user has said that some citations must not count.
    bool hasPreferences = false; ///< Whether any items were imported as pairs.

    const Judge& judgeOf(std::size_t pair) const { return judges[evidence.judgeOf(pair)]; }

    /// Drops the other pairs, and the judges who are left with none. A call's must all go or stay.
    void keepPairs(const std::function<bool(std::size_t)>& isKept);
    /// Leaves the columns of Results::scored(), in that order.
    void keepScored(const Results& results);
};

/// A comparison that a later subject keeps, and that counts towards the fit too.
struct OutsideComparison {
    std::vector<Comparison::Reading> readings;
    Judge judge;
    qint64 origin = 0;
    std::vector<const Feature*> features; ///< As they were when the judge was asked.
    std::vector<stats::Verdict> verdicts; ///< [feature][pair]
};

struct VerdictSource {
    using Visit = std::function<void(const OutsideComparison&)>;
    void (*forEach)(Project&, const std::vector<Item>& items, const Visit&) = nullptr;
};

enum class Judges {
    InUse,
    All, ///< Also the models that were set aside, where they were given the task that is in use.
    Ever ///< Every answer, even about a text that no item has any more.
};

/// A comparison gives one verdict on a feature, however many of its citations fall under it. The
/// majority decides; an even split is no evidence at all, because a conflict is not silence. Within
/// a ranking, it is a tie.
Verdicts deriveVerdicts(Project& project, Judges judges = Judges::InUse);

} // namespace pairmark
