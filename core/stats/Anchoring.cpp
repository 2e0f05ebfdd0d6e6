#include "core/stats/Anchoring.h"

#include "core/stats/Matrices.h"
#include "core/stats/fitting/CalibratedEstimator.h"
#include "core/stats/fitting/Pooling.h"

#include <algorithm>
#include <ranges>

namespace pairmark::stats {
namespace {

constexpr int placingSweeps = 12;
/// In logits, for a judge that had called no tie when the ruler was made.
constexpr double narrowestTie = 0.1;
/// A large ruler offers each call only this many anchors, and the next call others.
constexpr int maxAnchorsTried = 64;
constexpr double worthwhileFall = 0.9;

/// The variance of a score's own error, without the part that the whole scale shares.
double ownVariance(const Estimate& score, const Ruler::Feature& feature)
{
    const double variance = score.error * score.error;
    return std::max(variance - feature.scaleVariance * score.value * score.value, variance / 10);
}

Kinship kinshipOf(const Ruler& ruler)
{
    Kinship kinship{toEigen(ruler.covariance), Eigen::VectorXd(ruler.features.size())};
    std::ranges::transform(ruler.features, kinship.luck.begin(), &Ruler::Feature::luck);
    return kinship;
}

/// The newcomer is item 0, and every other place in a trial is an item of its own.
Evidence evidenceOf(const Ruler& ruler, const std::vector<Trial>& trials)
{
    Evidence evidence{.itemCount = 1,
                      .verdicts = std::vector<std::vector<Verdict>>(ruler.features.size())};
    for (const auto& [shown, given] : trials) {
        Lineup lineup;
        for (const int each : shown) {
            lineup.push_back(each == Trial::newcomer ? 0 : evidence.itemCount++);
        }
        std::vector<Verdict> verdicts = given;
        verdicts.resize(ruler.features.size() * pairsAmong(shown.size()));
        for (const auto& [feature, part] : std::views::zip(
                 ruler.features, verdicts | std::views::chunk(pairsAmong(shown.size())))) {
            const auto isKnown = [&](int each) {
                return each >= 0 && feature.anchors[each].isKnown();
            };
            if (std::ranges::none_of(shown, isKnown)) {
                std::ranges::fill(part, Verdict::NotAsked);
            } else if (!feature.ranking && !feature.clarityBias.isKnown()) {
                std::ranges::transform(part, part.begin(), withoutMargin);
            }
        }
        evidence.add(lineup, verdicts);
    }
    return evidence;
}

/// An anchor has its frozen score as its prior. That integrates over its error, and nothing flows
/// back to the ruler. Of any other item it is known only that the anchors were chosen to suit it.
void setPriors(FeatureGraph& graph, const Ruler::Feature& feature, double spread,
               const std::vector<Trial>& trials)
{
    for (int copy = 1; const Trial& trial : trials) {
        const auto scoreOf = [&](int each) {
            return each >= 0 ? feature.anchors[each] : Estimate();
        };
        double sum = 0;
        double count = 1;
        for (const Estimate score : trial.shown | std::views::transform(scoreOf)) {
            sum += score.isKnown() ? score.value : 0;
            count += score.isKnown() ? 1 : 0;
        }
        for (const int each : trial.shown) {
            if (const Estimate score = scoreOf(each); each != Trial::newcomer) {
                graph.beliefs[copy++].prior =
                    score.isKnown() ? Message::of(score.value, ownVariance(score, feature))
                                    : Message::of(sum / count, spread);
            }
        }
    }
}

RankingModel rankingModelOf(const Ruler::Feature& feature)
{
    RankingModel model = feature.ranking.value_or(RankingModel());
    // A few trials cannot tell how often an idle margin is called clear.
    model.clearGap = model.idleShare < maxIdleShare ? model.clearGap : RankingModel::never;
    model.idleShare = 0;
    model.tieGap = std::max(model.tieGap, narrowestTie);
    return model;
}

std::vector<FeatureGraph> solveGraphs(const Ruler& ruler, const std::vector<Trial>& trials)
{
    const Evidence evidence = evidenceOf(ruler, trials);
    std::vector<FeatureGraph> graphs;
    for (const Ruler::Feature& feature : ruler.features) {
        const std::size_t index = graphs.size();
        FeatureGraph& graph =
            graphs.emplace_back(evidence, int(index), usualLapse, feature.ranking.has_value());
        graph.series.front().model = {.positionBias = feature.positionBias,
                                      .clarityBias = feature.clarityBias.value};
        graph.series.front().ranking = rankingModelOf(feature);
        setPriors(graph, feature, ruler.covariance[index][index], trials);
    }
    const Kinship kinship = kinshipOf(ruler);
    pool(graphs, 1, kinship, 1);
    for (int sweep = 0; sweep < placingSweeps && !trials.empty(); ++sweep) {
        std::ranges::for_each(graphs, [](FeatureGraph& graph) { graph.sweep(); });
        pool(graphs, 1, kinship, 1);
    }
    return graphs;
}

/// A newcomer while its next trial is put together.
class Prospect {
public:
    Prospect(const Ruler& ruler, const Trials& earlier)
        : m_ruler(ruler)
        , m_earlier(earlier)
    {
        for (const FeatureGraph& graph : solveGraphs(ruler, earlier)) {
            m_means.push_back(graph.beliefs[0].mean());
            m_variances.push_back(graph.beliefs[0].variance());
        }
    }

    int timesMet(int anchor) const
    {
        return int(std::ranges::count_if(m_earlier, [&](const Trial& trial) {
            return std::ranges::contains(trial.shown, anchor);
        }));
    }

    bool hasHad(const Lineup& shown) const
    {
        return std::ranges::contains(m_earlier, shown, &Trial::shown);
    }

    /// What would be left of its variances, each as a share of its feature's spread.
    double leftAfter(int anchor) const
    {
        double left = 0;
        for (std::size_t feature = 0; feature < m_means.size(); ++feature) {
            left += varianceAfter(feature, anchor) / m_ruler.covariance[feature][feature];
        }
        return left;
    }

    void meet(int anchor)
    {
        for (std::size_t feature = 0; feature < m_means.size(); ++feature) {
            m_variances[feature] = varianceAfter(feature, anchor);
        }
    }

private:
    double varianceAfter(std::size_t feature, int anchor) const
    {
        const double variance = m_variances[feature];
        const Estimate& score = m_ruler.features[feature].anchors[anchor];
        if (!score.isKnown()) {
            return variance;
        }
        const double soft = softening(variance + ownVariance(score, m_ruler.features[feature]));
        const double wins = logistic((m_means[feature] - score.value) * std::sqrt(soft));
        return variance * (1 - variance * soft * wins * (1 - wins));
    }

    const Ruler& m_ruler;
    const Trials& m_earlier;
    std::vector<double> m_means;
    std::vector<double> m_variances;
};

/// Over the features that have anchors, each as a share of its spread.
double meanVariance(const Ruler& ruler,
                    const std::function<double(std::size_t feature)>& varianceOf)
{
    double sum = 0;
    for (std::size_t feature = 0; feature < ruler.features.size(); ++feature) {
        if (std::ranges::any_of(ruler.features[feature].anchors, &Estimate::isKnown)) {
            sum += varianceOf(feature) / ruler.covariance[feature][feature];
        }
    }
    return sum / double(ruler.features.size());
}

/// Newcomers and anchors alternate, and change places from turn to turn.
Lineup arrangedTrial(const Lineup& anchors, std::size_t newcomers, std::ptrdiff_t turn)
{
    Lineup shown;
    for (std::size_t index = 0; index < std::max(anchors.size(), newcomers); ++index) {
        shown.append_range(index < newcomers ? Lineup{~int(index)} : Lineup());
        shown.append_range(index < anchors.size() ? Lineup{anchors[index]} : Lineup());
    }
    if (turn % 2 == 1) {
        std::ranges::reverse(shown);
    }
    std::ranges::rotate(shown, shown.begin() + turn / 2 * 2 % std::ssize(shown));
    return shown;
}

} // namespace

Placement place(const Ruler& ruler, const std::vector<Trial>& trials)
{
    const std::vector<FeatureGraph> graphs = solveGraphs(ruler, trials);
    Placement placement{.errorCorrelations =
                            fromEigen(errorCorrelations(graphs, 1, kinshipOf(ruler)))};
    for (std::size_t feature = 0; feature < graphs.size(); ++feature) {
        const double mean = graphs[feature].beliefs[0].mean();
        const double variance = graphs[feature].beliefs[0].variance()
                                + ruler.features[feature].scaleVariance * mean * mean;
        placement.scores.push_back(graphs[feature].isAsked(0) ? Estimate{mean, std::sqrt(variance)}
                                                              : Estimate());
    }
    return placement;
}

double standingOf(const Ruler& ruler, const std::vector<Trial>& trials)
{
    double sum = 0;
    for (const auto& [feature, graph] : std::views::enumerate(solveGraphs(ruler, trials))) {
        sum += graph.beliefs[0].mean() / std::sqrt(ruler.covariance[feature][feature]);
    }
    return sum / double(ruler.features.size());
}

bool isPlaced(const Ruler& ruler, const std::vector<Trial>& trials)
{
    const auto varianceAfter = [&](const std::vector<Trial>& some) {
        const std::vector<FeatureGraph> graphs = solveGraphs(ruler, some);
        return meanVariance(
            ruler, [&](std::size_t feature) { return graphs[feature].beliefs[0].variance(); });
    };
    const double typical = meanVariance(ruler, [&](std::size_t feature) {
        double sum = 0;
        double count = 0;
        for (const Estimate& anchor : ruler.features[feature].anchors) {
            sum += anchor.isKnown() ? ownVariance(anchor, ruler.features[feature]) : 0;
            count += anchor.isKnown() ? 1 : 0;
        }
        return sum / count;
    });
    const double now = varianceAfter(trials);
    return now <= typical
           || (trials.size() > 2
               && now > worthwhileFall * varianceAfter({trials.begin(), trials.end() - 2}));
}

Lineup chooseTrial(const Ruler& ruler, const std::vector<Trials>& newcomers, int anchorCount)
{
    std::vector<Prospect> prospects;
    prospects.reserve(newcomers.size());
    for (const Trials& earlier : newcomers) {
        prospects.emplace_back(ruler, earlier);
    }
    const auto turn = int(newcomers.front().size());
    const int stride = (ruler.anchorCount() + maxAnchorsTried - 1) / maxAnchorsTried;
    Lineup anchors;
    while (std::ssize(anchors) < anchorCount) {
        std::optional<std::tuple<int, double, int>> best;
        for (int anchor = turn % std::max(stride, 1); anchor < ruler.anchorCount();
             anchor += stride) {
            std::tuple merit(0, 0.0, anchor);
            for (const Prospect& prospect : prospects) {
                std::get<0>(merit) += prospect.timesMet(anchor);
                std::get<1>(merit) += prospect.leftAfter(anchor);
            }
            if ((!best || merit < *best) && !std::ranges::contains(anchors, anchor)) {
                best = merit;
            }
        }
        if (!best) {
            break;
        }
        anchors.push_back(std::get<2>(*best));
        std::ranges::for_each(prospects, [&](Prospect& each) { each.meet(anchors.back()); });
    }
    Lineup shown = arrangedTrial(anchors, prospects.size(), turn);
    const auto isRepeat = [&] { return prospects.front().hasHad(seenBy(0, shown)); };
    if (isRepeat()) {
        std::ranges::reverse(shown);
    }
    return anchors.empty() || isRepeat() ? Lineup() : shown;
}

Lineup seenBy(int newcomer, Lineup call)
{
    for (int& each : call) {
        if (each < 0) {
            each = each == ~newcomer ? Trial::newcomer : absent;
        }
    }
    return call;
}

} // namespace pairmark::stats
