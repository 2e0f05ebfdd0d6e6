#include "core/marks/levels/LevelLines.h"

#include "core/base/Error.h"
#include "core/marks/Curves.h"

#include <Eigen/Core>

#include <ranges>

namespace pairmark {
namespace {

constexpr int minLevelExamples = 3;

/// Of the scores that the scale was made from, so that a late item moves nobody.
stats::Estimate meanAndSpread(const FittedFeature& fitted, const std::vector<std::size_t>& field)
{
    auto scores = field
                  | std::views::transform([&](std::size_t item) { return fitted.scores[item]; })
                  | std::views::filter(&stats::Estimate::isKnown);
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const auto [value, error] : scores) {
        count += 1;
        sum += value;
        squares += value * value + error * error;
    }
    return {sum / count, std::sqrt(squares / count - std::pow(sum / count, 2))};
}

} // namespace

const FittedFeature* scoresOn(const Criterion& criterion, const Results& results)
{
    const auto found = std::ranges::find(results.features, criterion.id,
                                         [](const FittedFeature& each) { return each.feature.id; });
    return found != results.features.end() && found->isKept && found->timesCited > 0 ? &*found
                                                                                     : nullptr;
}

GivenLevels examplesAmong(GivenLevels given, const Results& results)
{
    std::erase_if(given, [&](const auto& each) {
        const int item = indexOfItem(results.items, each.first);
        return std::ranges::contains(each.second, -1) || !results.isRankable(item)
               || results.isLate[item];
    });
    return given;
}

std::vector<MarkCurve> levelLines(const Criteria& criteria, const Results& results,
                                  const GivenLevels& examples)
{
    const auto count = std::ssize(examples);
    if (count < minLevelExamples) {
        throw inputError(Tr::tr("Give at least %n more item(s) a level on every criterion, from "
                                "weak to strong, and the rest will follow.",
                                nullptr, minLevelExamples - int(count)));
    }
    const std::vector<std::size_t> field = fieldOf(results);
    std::vector<stats::Estimate> scales;
    Eigen::ArrayXXd scores(count, criteria.size()); // In SDs.
    Eigen::ArrayXXd shares(count, criteria.size()); // Of the way from the lowest level to the top.
    for (const auto& [column, criterion] : std::views::enumerate(criteria)) {
        const FittedFeature* fitted = scoresOn(criterion, results);
        if (fitted == nullptr) {
            throw inputError(Tr::tr("“%1” has no scores yet; run the comparisons, and freeze again "
                                    "if the scores are frozen.")
                                 .arg(criterion.name));
        }
        const auto [mean, spread] = scales.emplace_back(meanAndSpread(*fitted, field));
        for (const auto& [row, example] : std::views::enumerate(examples)) {
            const stats::Estimate score = fitted->scores[indexOfItem(results.items, example.first)];
            scores(row, column) = score.isKnown() ? (score.value - mean) / spread : 0;
            shares(row, column) = double(example.second[column]) / criterion.top();
        }
    }
    const Eigen::ArrayXXd across = scores.rowwise() - scores.colwise().mean();
    const Eigen::ArrayXXd up = shares.rowwise() - shares.colwise().mean();
    const auto width = double(criteria.size());
    if (!(across.square().sum() / width >= 1)) {
        throw inputError(Tr::tr(
            "The items that you marked are too close in score to show how marks rise with it."));
    }
    const double correlation =
        (across * up).sum() / std::sqrt(across.square().sum() * up.square().sum());
    // The criteria go together, so they count as little more than one.
    if (!(correlation >= 1 / std::sqrt(double(count)))) {
        throw inputError(Tr::tr("Your marks do not rise clearly with the scores, so no other mark "
                                "can follow from them yet."));
    }
    const double slope = std::sqrt(up.square().sum() / across.square().sum());
    const double scatter =
        (1 - correlation * correlation) * up.square().sum() / width / double(count - 2);
    const Eigen::ArrayXd heights = (shares - slope * scores).colwise().mean();

    std::vector<MarkCurve> lines;
    for (const auto& [column, criterion] : std::views::enumerate(criteria)) {
        const auto [mean, spread] = scales[column];
        const double top = criterion.top();
        const double centre = mean + spread * scores.col(column).mean();
        const double level =
            top * ((heights[column] + heights.mean()) / 2 + slope * scores.col(column).mean());
        // Levels that happen to lie on a line are still no finer than their steps.
        const double variance = std::max(scatter * top * top, 1.0 / 12);
        lines.push_back(
            {.knots = {{centre, level}, {centre + spread, level + top * slope}},
             .ceiling = top,
             .centre = centre,
             .levelVariance = variance / double(count),
             .slopeVariance = variance / (across.square().sum() / width * spread * spread),
             .scatterVariance = variance,
             .correlation = correlation});
    }
    return lines;
}

} // namespace pairmark
