#include "core/rubric/scores/Results.h"

#include <ranges>

namespace pairmark {

double FittedFeature::spread() const
{
    double squares = 0;
    double count = 0;
    for (const stats::Estimate& score : scores | std::views::filter(&stats::Estimate::isKnown)) {
        squares += score.value * score.value + score.error * score.error;
        ++count;
    }
    return std::sqrt(squares / std::max(count, 1.0));
}

std::vector<const FittedFeature*> Results::rubric() const
{
    std::vector<const FittedFeature*> kept;
    for (const FittedFeature& fitted : features) {
        if (fitted.isKept) {
            kept.push_back(&fitted);
        }
    }
    return kept;
}

std::vector<const FittedFeature*> Results::scored() const
{
    std::vector<const FittedFeature*> all = rubric();
    all.insert(all.begin(), &overall);
    return all;
}

std::vector<stats::Estimate> Results::scoresOf(std::size_t item) const
{
    return scored() | std::views::transform([item](const FittedFeature* fitted) {
               return fitted->scores[item];
           })
           | std::ranges::to<std::vector>();
}

bool Results::isWeighted() const
{
    return std::ranges::any_of(
        rubric(), [](const FittedFeature* fitted) { return fitted->feature.weight.has_value(); });
}

bool Results::isRankable(std::size_t item) const
{
    return overall.scores[item].isKnown() && !isPaired && !doubts[item].isCutOff
           && !items[item].isLeftOut;
}

double Results::weightOf(const Feature& feature) const
{
    return isWeighted() ? feature.weight.value_or(overall.feature.weight.value_or(1)) : 1;
}

std::vector<double> Results::weights() const
{
    std::vector<double> all{0};
    for (const FittedFeature* fitted : rubric()) {
        all.push_back(weightOf(fitted->feature));
    }
    return all;
}

bool Results::isSimulated() const
{
    return std::ranges::any_of(judges, [](const FittedJudge& fitted) {
        return fitted.judge.kind == Judge::Kind::Simulated;
    });
}

Results unscoredResults(Project& project)
{
    Results results{.items = readItems(project),
                    .overall = {.feature = readFeatures(project).front()},
                    .covariance = {{1}},
                    .converged = true};
    results.doubts.resize(results.items.size());
    results.isLate.resize(results.items.size());
    results.overall.scores.resize(results.items.size());
    return results;
}

} // namespace pairmark
