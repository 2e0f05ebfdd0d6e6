#include "core/stats/paper/PaperObjective.h"

#include "core/stats/Parallel.h"

namespace pairmark::stats {
namespace {

/// The paper leaves γ and β unpenalised, which sends them to infinity when a feature is always
/// cited or the judge always picks one side. This is a normal prior with SD 1,000: too weak to
/// matter otherwise.
constexpr double biasRidge = 1e-6;

} // namespace

PaperObjective::PaperObjective(const Evidence& evidence, double ridge, int threads)
    : m_evidence(evidence)
    , m_featureCount(int(evidence.verdicts.size()))
    , m_ridge(ridge)
    , m_threads(threads)
{}

ChoiceModel PaperObjective::model(const Eigen::VectorXd& parameters, int feature) const
{
    return {.citationBias = parameters[biasIndex(feature)],
            .positionBias = parameters[parameterCount() - 1]};
}

double PaperObjective::operator()(const Eigen::VectorXd& parameters,
                                  Eigen::VectorXd& gradient) const
{
    const Eigen::Index scoreCount = scoreIndex(m_featureCount);
    gradient = m_ridge * parameters;
    gradient.tail(m_featureCount + 1) = biasRidge * parameters.tail(m_featureCount + 1);
    double loss = (m_ridge * parameters.head(scoreCount).squaredNorm()
                   + biasRidge * parameters.tail(m_featureCount + 1).squaredNorm())
                  / 2;

    std::vector<Share> shares(m_featureCount);
    parallelFor(m_featureCount, m_threads,
                [&](int feature) { shares[feature] = addFeature(feature, parameters, gradient); });
    for (const Share& share : shares) {
        loss += share.loss;
        gradient[parameterCount() - 1] += share.positionSlope;
    }
    return loss;
}

PaperObjective::Share PaperObjective::addFeature(int feature, const Eigen::VectorXd& parameters,
                                                 Eigen::VectorXd& gradient) const
{
    const auto scores = parameters.segment(scoreIndex(feature), m_evidence.itemCount);
    auto scoreSlopes = gradient.segment(scoreIndex(feature), m_evidence.itemCount);
    const ChoiceModel choice = model(parameters, feature);
    const double citeFactor = std::exp(std::clamp(choice.citationBias, -200.0, 200.0));
    const double firstFactor = std::exp(std::clamp(choice.positionBias, -200.0, 200.0));
    Share share;
    double citationSlope = 0;

    for (std::size_t index = 0; index < m_evidence.pairs.size(); ++index) {
        const Verdict verdict = withoutMargin(m_evidence.verdicts[feature][index]);
        const auto [first, second] = m_evidence.pairs[index];
        const double gap = scores[first] - scores[second];
        if (verdict == Verdict::NotAsked || verdict == Verdict::Equal) {
            continue;
        }
        // Bounded, so that a wild trial step cannot overflow.
        const double odds = std::exp(std::clamp(gap, -200.0, 200.0));
        const auto at =
            likelihoodOf(verdict, std::max(odds, 1 / odds) * citeFactor, odds * firstFactor);
        // 0 is a valid subgradient of |Δ| at the kink.
        const double weight = m_evidence.weightOf(index);
        const double gapSlope =
            -weight * at.positionSlope - (gap == 0 ? 0 : std::copysign(1, gap)) * at.citationSlope;
        share.loss -= weight * std::log(at.probability);
        share.positionSlope -= weight * at.positionSlope;
        citationSlope -= at.citationSlope;
        scoreSlopes[first] += gapSlope;
        scoreSlopes[second] -= gapSlope;
    }
    gradient[biasIndex(feature)] += citationSlope;
    return share;
}

} // namespace pairmark::stats
