#include "core/stats/paper/PaperEstimator.h"

#include "core/stats/Matrices.h"
#include "core/stats/Parallel.h"
#include "core/stats/paper/GraphVariances.h"
#include "core/stats/paper/Lbfgs.h"
#include "core/stats/paper/PaperObjective.h"

#include <cassert>

namespace pairmark::stats {
namespace {

constexpr int maxItemsForExactVariances = 400;

/// The Fisher information that one verdict carries about its gap.
double information(Verdict verdict, double gap, const ChoiceModel& model)
{
    if (verdict == Verdict::NotAsked || verdict == Verdict::Equal) {
        return 0;
    }
    const double cite = isOpen(verdict) ? model.citeProbability(gap) : 1;
    const double first = model.firstProbability(gap);
    return cite * (1 - cite) + cite * first * (1 - first);
}

double reliability(const std::vector<Estimate>& scores)
{
    double spread = 0;
    double noise = 0;
    for (const Estimate& score : scores) {
        if (score.isKnown()) {
            spread += score.value * score.value; // The ridge centres the scores.
            noise += score.error * score.error;
        }
    }
    return spread > noise ? 1 - noise / spread : 0;
}

FeatureFit summarise(const Evidence& evidence, const std::vector<Verdict>& verdicts,
                     const Eigen::VectorXd& scores, const ChoiceModel& model, double ridge)
{
    std::vector<double> weights(verdicts.size());
    std::vector<bool> asked(evidence.itemCount);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const auto [first, second] = evidence.pairs[index];
        weights[index] = evidence.weightOf(index)
                         * information(verdicts[index], scores[first] - scores[second], model);
        if (verdicts[index] != Verdict::NotAsked) {
            asked[first] = asked[second] = true;
        }
    }
    const auto variancesOf =
        evidence.itemCount <= maxItemsForExactVariances ? exactVariances : propagatedVariances;
    const std::vector<double> variances =
        variancesOf(evidence.itemCount, evidence.pairs, weights, ridge);

    FeatureFit fit{.scores = std::vector<Estimate>(evidence.itemCount),
                   .models = std::vector(evidence.judgeCount, model),
                   .rankingModels = std::vector<std::optional<RankingModel>>(evidence.judgeCount),
                   .clarityBiases = std::vector<Estimate>(evidence.judgeCount),
                   .positionBiases = std::vector<Estimate>(evidence.judgeCount)};
    for (int item = 0; item < evidence.itemCount; ++item) {
        if (asked[item]) {
            fit.scores[item] = {scores[item], std::sqrt(variances[item])};
        }
    }
    fit.reliability = reliability(fit.scores);
    return fit;
}

/// The paper has one β for all judges.
Estimate positionBias(const Evidence& evidence, const Fit& fit)
{
    double total = 1e-6;
    for (std::size_t feature = 0; feature < fit.features.size(); ++feature) {
        const FeatureFit& fitted = fit.features[feature];
        for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
            if (direction(evidence.verdicts[feature][index]) != 0) {
                const auto [first, second] = evidence.pairs[index];
                total += evidence.weightOf(index)
                         * information(Verdict::ForcedFirst,
                                       fitted.scores[first].value - fitted.scores[second].value,
                                       fitted.models[0]);
            }
        }
    }
    return {fit.features[0].models[0].positionBias, 1 / std::sqrt(total)};
}

} // namespace

Fit fitPaper(const Evidence& evidence, const PaperOptions& options)
{
    assert(options.ridge > 0);
    const PaperObjective objective(evidence, options.ridge, options.threads);
    const Minimum minimum =
        minimise(objective, Eigen::VectorXd::Zero(objective.parameterCount()), options.shouldStop);

    Fit fit{.features = std::vector<FeatureFit>(evidence.verdicts.size()),

            .iterations = minimum.iterations,
            .converged = minimum.converged};
    parallelFor(int(fit.features.size()), options.threads, [&](int feature) {
        fit.features[feature] =
            summarise(evidence, evidence.verdicts[feature],
                      minimum.point.segment(objective.scoreIndex(feature), evidence.itemCount),
                      objective.model(minimum.point, feature), options.ridge);
    });
    fit.positionBiases.assign(evidence.judgeCount, positionBias(evidence, fit));

    // The paper treats features as independent. A newcomer's prior is as wide as the fitted scores.
    const auto features = Eigen::Index(fit.features.size());
    fit.errorCorrelations = fit.covariance =
        fromEigen(Eigen::MatrixXd::Identity(features, features));
    for (int feature = 0; feature < features; ++feature) {
        const auto scores =
            minimum.point.segment(objective.scoreIndex(feature), evidence.itemCount);
        fit.covariance[feature][feature] =
            std::max(scores.squaredNorm() / evidence.itemCount, 0.25);
    }
    return fit;
}

} // namespace pairmark::stats
