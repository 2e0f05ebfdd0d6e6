#include "core/stats/fitting/CalibratedEstimator.h"

#include "core/stats/Matrices.h"
#include "core/stats/Parallel.h"
#include "core/stats/fitting/Biases.h"
#include "core/stats/fitting/Consistency.h"
#include "core/stats/fitting/Pooling.h"
#include "core/stats/fitting/SharedLuck.h"
#include "core/stats/fitting/Spreads.h"

#include <optional>
#include <utility>

namespace pairmark::stats {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int maxSweeps = 300;
/// After these, a feature that has not settled takes shorter steps.
constexpr int fullSweeps = 20;

/// A share of the noise, on average over the features.
constexpr double slightLuck = 0.05;

/// Settled once a sweep moves no feature's scores by more than this share of their errors.
constexpr double settledChange = 0.004;
/// Below this many verdicts, starting a thread costs more than it saves.
constexpr std::size_t minVerdictsForThreads = 8000;

/// Runs one step for each feature, and keeps the results in order.
template <typename Make>
auto forEachFeature(int count, int threads, Make make)
{
    std::vector<std::optional<decltype(make(0))>> made(count);
    parallelFor(count, threads, [&](int feature) { made[feature].emplace(make(feature)); });
    std::vector<decltype(make(0))> results;
    results.reserve(count);
    for (auto& result : made) {
        results.push_back(std::move(*result)); // NOLINT(bugprone-unchecked-optional-access)
    }
    return results;
}

class Estimator {
public:
    Estimator(const Evidence& evidence, const CalibratedOptions& options)
        : m_evidence(evidence)
        , m_shouldStop(options.shouldStop)
        , m_features(int(evidence.verdicts.size()))
        , m_threads(evidence.pairs.size() * m_features < minVerdictsForThreads ? 1
                                                                               : options.threads)
        , m_graphs(forEachFeature(
              m_features, m_threads,
              [&](int feature) { return FeatureGraph(evidence, feature, options.lapse); }))
        , m_consistency(forEachFeature(m_features, m_threads,
                                       [&](int feature) { return Consistency(evidence, feature); }))
        , m_spreads(m_graphs, std::ranges::any_of(m_consistency, &Consistency::isTestable))
        , m_biases(m_graphs)
        , m_correlations(MatrixXd::Identity(m_features, m_features))
        , m_luck(VectorXd::Zero(m_features))
        , m_lastMeans(m_features, std::vector<float>(evidence.itemCount))
    {}

    Fit fit()
    {
        // First each feature on its own, so that none can borrow its claim to be real.
        pool(m_graphs, m_evidence.itemCount, kinship(), m_threads);
        settle(3 * settledChange);
        const Eigen::ArrayXd credit = credits();
        VectorXd isPooled(m_features);
        std::ranges::transform(m_consistency, isPooled.begin(), &Consistency::beatsChance);
        const VectorXd luck = sharedLuck(m_evidence, m_graphs, m_threads);
        m_correlations = supportedCorrelations(m_graphs, isPooled, luck);
        m_luck = luck.cwiseProduct(isPooled);
        m_biases.allowDifferences(m_graphs);
        m_biases.weighCalls(m_evidence, m_graphs);
        pool(m_graphs, m_evidence.itemCount, kinship(), m_threads);
        const bool isSettled = settle(settledChange);
        // A small pile shows its luck only roughly, and too little would cost more than too much.
        const double caution = 7.0 / std::max(m_evidence.itemCount, 20);
        const VectorXd cautiousLuck = (luck.array() * (1 + caution * (1 - luck.array().square())))
                                          .min(std::sqrt(maxSharedLuck));

        Fit result{.features = forEachFeature(m_features, m_threads,
                                              [&](int feature) {
                                                  return summarise(feature, credit[feature],
                                                                   luck[feature]);
                                              }),
                   .covariance = fromEigen(covariance()),
                   .errorCorrelations = fromEigen(errorCorrelations(m_graphs, m_evidence.itemCount,
                                                                    {covariance(), cautiousLuck})),
                   .iterations = m_sweeps,
                   .converged = isSettled};
        // A feature without scores, as the overall one often is, has no scale to share.
        const auto isScored = [](const FeatureFit& fit) {
            return std::ranges::any_of(fit.scores, &Estimate::isKnown);
        };
        const auto scored = double(std::ranges::count_if(result.features, isScored));
        for (int feature = 0; feature < m_features; ++feature) {
            if (isScored(result.features[feature])) {
                result.sharedScaleVariance +=
                    result.features[feature].scaleVariance / scored
                    * std::min(1.0, m_spreads.commonUncertainty() / m_spreads.uncertainty(feature));
            }
        }
        for (int judge = 0; judge < m_evidence.judgeCount; ++judge) {
            Estimate bias = m_biases.positionBias(m_graphs, judge);
            // Wider scores, or more lapses than assumed, would need a larger β for the same
            // verdicts.
            const double relativeError =
                std::min(0.2, std::hypot(std::sqrt(m_spreads.commonUncertainty()) / 2, 0.06));
            bias.error = std::hypot(bias.error, relativeError * bias.value);
            result.positionBiases.push_back(bias);
        }
        return result;
    }

private:
    MatrixXd covariance() const
    {
        const VectorXd sds = m_spreads.sds();
        return sds.asDiagonal() * m_correlations * sds.asDiagonal();
    }

    Kinship kinship() const { return {covariance(), m_luck}; }

    bool settle(double enough)
    {
        std::vector<double> movements(m_features);
        std::vector least(m_features, std::numeric_limits<double>::max());
        std::ranges::for_each(m_graphs, [](FeatureGraph& graph) { graph.stride = 1; });
        for (int sweeps = 1; sweeps <= maxSweeps && !(m_shouldStop && m_shouldStop()); ++sweeps) {
            parallelFor(m_features, m_threads, [&](int feature) {
                m_graphs[feature].sweep();
                const double movement = movements[feature] = movementOf(feature);
                // A verdict that may be a lapse can keep a few scores circling. Shorter steps bring
                // them to rest inside the circle.
                if (sweeps > fullSweeps && movement > std::max(enough, 0.95 * least[feature])) {
                    m_graphs[feature].stride *= 0.7F;
                }
                least[feature] = std::min(least[feature], movement);
            });
            ++m_sweeps;
            if (sweeps > 2 && std::ranges::max(movements) < enough) {
                return true;
            }
            m_biases.update(m_graphs);
            // Once in a few hundred fits an SD keeps wobbling about its optimum, and is then left
            // there. A prior that allows for luck is no longer a second opinion on the score, and
            // would mislead the SD.
            if (m_sweeps > 1 && sweeps < maxSweeps / 2
                && m_luck.squaredNorm() <= slightLuck * m_features) {
                m_spreads.update(m_graphs);
            }
            pool(m_graphs, m_evidence.itemCount, kinship(), m_threads);
        }
        return false;
    }

    /// How far the feature's scores have moved since the last call: root mean square, in errors.
    double movementOf(int feature)
    {
        int asked = 0;
        double squares = 0;
        for (int item = 0; item < m_evidence.itemCount; ++item) {
            const Belief& belief = m_graphs[feature].beliefs[item];
            const float move =
                belief.mean() - std::exchange(m_lastMeans[feature][item], belief.mean());
            if (m_graphs[feature].isAsked(item)) {
                squares += move * move / belief.variance();
                ++asked;
            }
        }
        return std::sqrt(squares / std::max(asked, 1));
    }

    /// From 0 to 1 for each feature: how far its verdicts leave it as likely to be real as features
    /// generally are. That general share is learned alongside.
    Eigen::ArrayXd credits() const
    {
        Eigen::ArrayXd factors(m_features);
        for (int feature = 0; feature < m_features; ++feature) {
            factors[feature] = m_consistency[feature].bayesFactor(m_spreads.sds()[feature]);
        }
        Eigen::ArrayXd posteriorOverPrior = Eigen::ArrayXd::Ones(m_features);
        double share = 0.5;
        for (int round = 0; round < 30; ++round) {
            // The prior on the share is worth three real features and half a false one.
            share = (share * posteriorOverPrior.sum() + 3) / (m_features + 3.5);
            posteriorOverPrior = factors / (share * factors + 1 - share);
        }
        return posteriorOverPrior.min(1);
    }

    FeatureFit summarise(int feature, double credit, double luck) const
    {
        const FeatureGraph& graph = m_graphs[feature];
        double count = 0;
        double sum = 0;
        double squares = 0;
        double noise = 0;
        for (int item = 0; item < m_evidence.itemCount; ++item) {
            if (const Belief& belief = graph.beliefs[item]; graph.isAsked(item)) {
                ++count;
                sum += belief.mean();
                squares += belief.mean() * belief.mean();
                noise += belief.variance();
            }
        }
        // Scores are measured from their mean, which takes away one item's worth of error.
        const double centring = 1 - 1 / std::max(count, 2.0);
        const double spread = count > 0 ? std::max(0.0, squares - sum * sum / count) : 0;
        const double signal = count > 0 ? spread / (spread + centring * noise) : 0;
        // The less the verdicts say, the more a score depends on the prior's SD. A sharp judge's
        // rankings leave the size of a logit all but open, but that bears on no comparison of
        // scores, and is left out.
        const double sensitivity =
            graph.hasRankings() ? 2 * (1 - signal) : 0.5 + 1.5 * (1 - signal);

        FeatureFit fit{.scores = std::vector<Estimate>(m_evidence.itemCount),
                       .reliability = credit * signal,
                       .scaleVariance = sensitivity * sensitivity * m_spreads.uncertainty(feature),
                       .beatsChance = m_consistency[feature].beatsChance(),
                       .luck = luck};
        const double priorVariance = std::pow(m_spreads.sds()[feature], 2);
        for (int item = 0; item < m_evidence.itemCount; ++item) {
            if (const Belief& belief = graph.beliefs[item]; graph.isAsked(item)) {
                const double score = belief.mean() - sum / count;
                // No verdict says where a group that is cut off from the rest lies as a whole.
                const double adrift =
                    std::min(priorVariance * (1.0 / graph.groupSize(item) - 1 / count),
                             std::max(0.0, priorVariance - belief.variance()));
                fit.scores[item] = {score, std::sqrt(centring * belief.variance() + adrift
                                                     + fit.scaleVariance * score * score)};
            }
        }
        // However good the estimates look, a feature must earn its place by its own verdicts. One
        // round of rankings cannot be put to that test.
        if (!fit.beatsChance && (m_consistency[feature].isTestable() || !graph.hasRankings())) {
            fit.reliability = std::min(fit.reliability, usableReliability - 0.01);
        }
        for (int judge = 0; judge < m_evidence.judgeCount; ++judge) {
            const Series& series = graph.series[judge];
            fit.models.push_back(series.model);
            fit.rankingModels.push_back(series.gaps.all > 0 ? std::optional(series.ranking)
                                                            : std::nullopt);
            fit.clarityBiases.push_back(
                series.countIf(hasMargin) > 0 && series.idleShare < maxIdleShare
                    ? Estimate{series.model.clarityBias,
                               1 / std::sqrt(series.clarity.information + 0.1)}
                    : Estimate());
            fit.positionBiases.push_back(m_biases.positionBias(m_graphs, judge, feature));
        }
        return fit;
    }

    const Evidence& m_evidence;
    const StopCheck& m_shouldStop;
    int m_features;
    int m_threads;
    std::vector<FeatureGraph> m_graphs;
    std::vector<Consistency> m_consistency;
    Spreads m_spreads;
    Biases m_biases;
    MatrixXd m_correlations;
    VectorXd m_luck;
    std::vector<std::vector<float>> m_lastMeans;
    int m_sweeps = 0;
};

} // namespace

Fit fitCalibrated(const Evidence& evidence, const CalibratedOptions& options)
{
    return Estimator(evidence, options).fit();
}

} // namespace pairmark::stats
