#pragma once

#include "core/items/Items.h"
#include "core/judge/Judges.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/stats/fitting/Diagnosis.h"

namespace pairmark {

struct FittedFeature {
    Feature feature;
    double reliability = 0;
    int timesCited = 0;
    bool isKept = false;
    bool beatsChance = true;  ///< Whether its own verdicts show that the items differ.
    double scaleVariance = 0; ///< This and the next are as in stats::FeatureFit.

    double luck = 0;
    /// One for each of Results::judges; unknown where it is just the judge's usual one.
    std::vector<stats::Estimate> positionBiases;
    std::vector<stats::Estimate> clarityBiases; ///< This and the next are as in stats::FeatureFit.
    std::vector<std::optional<stats::RankingModel>> rankingModels;
    std::vector<stats::Estimate> scores; ///< One for each of Results::items.
    ShownScale shownScale; ///< The same for all of a fit's, so that a mean is shown as one.

    /// The SD of the true scores, which spread more than their estimates. 0 if none is known.
    double spread() const;
    stats::Estimate shown(std::size_t item) const { return shownScale.of(scores[item]); }
};

struct FittedJudge {
    Judge judge;
    stats::Estimate positionBias;
};

/// A fit, live or frozen, with all that is needed to show or export it.
struct Results {
    std::vector<Item> items;
    std::vector<stats::Doubts> doubts; ///< One for each item.
    std::vector<FittedJudge> judges;
    FittedFeature overall;
    std::vector<FittedFeature> features; ///< Most cited first, dropped ones included.
    stats::Matrix covariance;            ///< Of the true scores of scored(), in that order.
    double sharedScaleVariance = 0;      ///< As in stats::Fit.
    bool converged = false;
    double minReliability = 0; ///< As in FitSettings.
    double presetReliability = 0;
    /// Whether each item met only one other, so that a score means nothing beside a third item's.
    bool isPaired = false;

    /// Whether the overall score is the rubric's mean: the user has set weights, no judge named an
    /// overall winner, or those verdicts may rest on something that must not count.
    bool isOverallAveraged = false;

    QString scale;            ///< Its name, if these are frozen.
    bool isBorrowed = false;  ///< Whether that scale is another project's.
    std::vector<bool> isLate; ///< One for each item: whether it was scored after the freeze.

    /// What has changed since these were frozen, if theirs is the scale in use.
    enum class Change { None, Judge, Rubric, Verdicts };
    Change change = Change::None;
    QStringList takenOut; ///< The features of that scale that have since left the rubric.

    /// False for the stand-in that lists the items until they have been compared.
    bool hasScores() const { return !judges.empty(); }

    std::vector<const FittedFeature*> rubric() const;
    /// The overall score, then the rubric.
    std::vector<const FittedFeature*> scored() const;
    /// On each of those.
    std::vector<stats::Estimate> scoresOf(std::size_t item) const;

    bool isWeighted() const;

    /// In the rubric's mean.
    double weightOf(const Feature& feature) const;
    /// Of each of scored().
    std::vector<double> weights() const;
    bool isSimulated() const;

    /// Whether the item's overall score can be set beside the others'.
    bool isRankable(std::size_t item) const;
};

/// The items, with no scores.
Results unscoredResults(Project& project);

} // namespace pairmark
