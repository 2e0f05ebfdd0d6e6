#pragma once

#include "core/base/Monitor.h"
#include "core/llm/Prices.h"
#include "core/project/Backlog.h"
#include "core/project/Concerns.h"
#include "core/project/Feedback.h"
#include "core/results/FeatureNotes.h"
#include "core/results/marks/ReviewQueue.h"
#include "core/results/traits/TraitResults.h"
#include "core/rubric/OwnVerdicts.h"
#include "core/stats/Ranking.h"
#include "core/workflow/Preview.h"
#include "core/workflow/Status.h"

namespace pairmark::workflow {

/// All that the window shows of a project, as a value that can cross threads.
struct Overview {
    Settings settings;
    bool isJudgeApproved = false;
    std::vector<Item> items;
    Concerns concerns;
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

    std::optional<Results> frozen; ///< The scale in use.
    Results unscored;              ///< The items, while they have no scores.
    std::array<Preview, 3> latePreviews;
    std::vector<stats::RankRange> ranks; ///< Of published().
    Marks marks;                         ///< Likewise.
    std::vector<ReviewEntry> review;
    std::vector<OwnVerdict> ownVerdicts;
    QString agreement;
    std::map<ItemId, Feedback> feedback;
    QStringList metadataNames;
    bool hasPreferences = false;
    TraitSettings traitSettings;
    TraitResults traits;

    const std::vector<Concern>& concernsOf(ItemId item) const;
    /// The live fit, or before there is one, the user's own features without scores.
    const Results& rubric() const { return results ? *results : unfitted; }
    /// The scores to hand out, or just the items if there are none.
    const Results& published() const;
};

Overview readOverview(Project& project, Monitor& monitor);

} // namespace pairmark::workflow
