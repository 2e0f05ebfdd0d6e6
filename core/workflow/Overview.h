#pragma once

#include "core/base/Monitor.h"
#include "core/feedback/Feedback.h"
#include "core/feedback/Inspections.h"
#include "core/feedback/Style.h"
#include "core/hiring/Casework.h"
#include "core/items/Concerns.h"
#include "core/items/Preview.h"
#include "core/items/people/Parts.h"
#include "core/judge/Prices.h"
#include "core/judge/requests/Backlog.h"
#include "core/marks/ReviewQueue.h"
#include "core/rubric/scores/FeatureNotes.h"
#include "core/rubric/verdicts/OwnVerdicts.h"
#include "core/stats/Ranking.h"
#include "core/store/Changes.h"
#include "core/traits/TraitResults.h"
#include "core/workflow/Status.h"

#include <QFlags>

#include <set>

namespace pairmark::workflow {

/// The parts of an overview that can change by themselves, without a new fit.
enum class Topic { Names = 1, Marks = 2, Feedback = 4, Casework = 8, Everything = ~0 };
Q_DECLARE_FLAGS(Topics, Topic)
Q_DECLARE_OPERATORS_FOR_FLAGS(Topics)

/// All that the window shows of a project, as a value that can cross threads.
struct Overview {
    qint64 revision = 0;
    Topics changed = Topic::Everything; ///< Since the overview before.

    Settings settings;
    bool isJudgeApproved = false;
    std::vector<Item> items;
    Concerns concerns;
    std::vector<PartKind> partKinds;
    PartOutlines parts;
    QString blindingOffer; ///< Empty unless blinding the texts again would take more out.
    std::vector<Feature> features;
    std::vector<Wording> wordings;
    std::vector<MergeSuggestion> merges;
    Correlations correlations;
    QString undoable; ///< The last command, if it can be undone.
    QString redoable;
    Status status;
    std::array<Preview, 3> previews; ///< For each Delivery.
    std::vector<Failure> failures;   ///< The first few hundred.
    std::optional<Price> price;
    std::optional<Results> results; ///< The live fit.
    Results unfitted;

    Results publishedResults;
    std::array<Preview, 3> latePreviews;
    std::vector<stats::RankRange> ranks; ///< Of published().
    Marks marks;                         ///< Likewise.
    std::vector<ReviewEntry> review;     ///< What to read first.
    QString riskCaveat;
    std::vector<OwnVerdict> ownVerdicts;
    std::vector<CheckedVerdict> checkedVerdicts;
    QString agreement;
    std::map<ItemId, Feedback> feedback;
    Inspections alarms;
    std::set<ItemId> approved;
    FeedbackStyle feedbackStyle;
    QString job;                     ///< Its description.
    std::vector<MustHave> mustHaves; ///< Proposals too.
    Casework casework;
    qint64 dueInspections = 0;
    QStringList metadataNames;
    bool hasPreferences = false;
    TraitSettings traitSettings;
    TraitResults traits;

    /// As Preset::isShort().
    bool isPathShort() const;
    bool hasNamelessItems() const;
    const std::vector<Concern>& concernsOf(ItemId item) const;
    /// The live fit, or before there is one, the user's own features without scores.
    const Results& rubric() const { return results ? *results : unfitted; }
    /// The scores to hand out, or just the items if there are none.
    const Results& published() const { return publishedResults; }
    /// The same, if they are a scale's.
    const Results* frozen() const { return published().scale.isEmpty() ? nullptr : &published(); }

    /// Whether something that shows these topics is out of date. With none, it still follows
    /// Everything.
    bool hasChanged(Topics shown = {}) const
    {
        return changed == Topic::Everything || changed.testAnyFlags(shown);
    }
};

Overview readOverview(Project& project, Monitor& monitor);
/// Reads only what the changes reach, if they are all that has happened since `before`.
Overview readOverview(Project& project, Monitor& monitor, const Overview& before,
                      const Changes& changes);

} // namespace pairmark::workflow
