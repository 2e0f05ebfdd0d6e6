#pragma once

#include "core/stats/Anchoring.h"

#include <string>

namespace pairmark::test {

/// A population of items, and a judge that follows the choice model.
struct World {
    enum class Shape { Normal, Uniform, Skewed, HeavyTailed };

    std::string name;
    double scoreSd = 1.5;
    double correlation = 0;     ///< Between any two features of a family.
    double citationBias = -2.5; ///< The mean of γ, whose SD over features is 0.5.
    double positionBias = 0.3;
    int features = 16;
    int noiseFeatures = 0;  ///< Further ones, on which all items are equal.
    int forcedFeatures = 0; ///< Of the features, how many the judge must always answer.
    int families = 1;
    double sdVariety = 0;   ///< The SD over features of the log of the scores' SD.
    double biasVariety = 0; ///< The SD over features of β.
    double lapse = 0;       ///< The chance of a verdict as if the two items were equal.
    Shape shape = Shape::Normal;
    double idleMargins = 0; ///< How often “clearly” has nothing to do with the gap.
    double sharedLuck = 0; ///< The share of a reading's error that all its features have in common.
    /// How the items are first compared, but for the forced features.
    enum class Form { OpenPairs, NamedPairs, Rankings } form = Form::OpenPairs;
    bool isFirstTheSum =
        false; ///< Whether the first feature is the sum of the rest, as an overall score may be.
};

/// Those in which shared luck is measured. In the last, the judge is as sharp as a capable model.
std::vector<World> luckyWorlds();

/// One draw from a world.
class Simulation {
public:
    Simulation(const World& world, int items, int perItem, std::uint64_t seed);

    /// A further item's score on each feature, measured from the first items' mean.
    std::vector<double> drawNewcomer();
    /// Compares a newcomer with anchors that the ruler chooses. In a call of more than two, it
    /// shares half of the places with further newcomers.
    std::vector<stats::Trial> runTrials(const stats::Ruler& ruler,
                                        const std::vector<double>& newcomer, int count,
                                        int size = 2);

    /// How the judge ranks items with these scores on one feature.
    stats::Order rank(std::size_t feature, std::vector<double> shown, stats::CallLuck& luck);

    stats::Matrix scores;                   ///< [feature][item], centred.
    std::vector<stats::ChoiceModel> judges; ///< One per feature.
    stats::Evidence evidence;

private:
    double drawStandard();
    /// It calls a win clear just when it would have cited the feature.
    stats::Verdict drawVerdict(std::size_t feature, double gap, stats::CallLuck& luck);
    /// [feature][pair], for items whose scores are [place][feature].
    std::vector<stats::Verdict> drawVerdicts(const stats::Matrix& shown, World::Form form,
                                             bool isForced);
    std::vector<double> scoresOf(int item) const;

    World m_world;
    stats::Random m_random;
    std::vector<double> m_sds;
    std::vector<double> m_means;
};

/// Freezes every feature and item of the fit.
stats::Ruler rulerOf(const stats::Fit& fit);

/// How many of the fit's logits make a true one, going by the two spreads. People see scores
/// standardised, so this has no bearing on what they are told.
double unitOf(const std::vector<stats::Estimate>& scores, const std::vector<double>& truth);
/// The share of the 95% intervals that hold the truth times `unit`.
double coverageOf(const std::vector<stats::Estimate>& scores, const std::vector<double>& truth,
                  double unit = 1);

/// Each item's mean over the features that beat chance: as the fit has it, and in truth.
std::pair<std::vector<stats::Estimate>, std::vector<double>> meansOf(const stats::Fit& fit,
                                                                     const stats::Matrix& truth);

std::vector<double> valuesOf(const std::vector<stats::Estimate>& scores);
double correlation(const std::vector<double>& one, const std::vector<double>& other);

} // namespace pairmark::test
