#include "core/marks/ExampleLine.h"

#include "core/base/Error.h"
#include "core/marks/Curves.h"

#include <cmath>
#include <ranges>

namespace pairmark {
namespace {

constexpr int minExamples = 3;

/// A handful of examples say little about how far a person's marks scatter about their line. So a
/// scatter is assumed too, as a share of the range, with the weight of so many examples.
struct Scatter {
    double share = 0;
    double weight = 0;
};
constexpr Scatter usualScatter{0.1, 20};

/// A miss by more than a quarter of the range is also judged by the examples' own scatter, which
/// catches a slip among few examples that otherwise agree.
constexpr double grossMiss = 0.25;
constexpr Scatter leastScatter{0.05, 2};

/// In standard deviations. Less will do for the lowest mark, which is also given for misconduct,
/// and for an example that hides the slope of the rest.
constexpr double outlierDistance = 2.5;
constexpr double grossMissDistance = 3.5;
constexpr double suspectDistance = 2;

struct Example {
    ItemId item{};
    stats::Estimate score;
    double points = 0;
};

/// The least-squares line, and the sums of squares behind it.
struct Line {
    explicit Line(const std::vector<Example>& examples)
        : count(double(examples.size()))
    {
        for (const Example& each : examples) {
            meanScore += each.score.value / count;
            meanPoints += each.points / count;
            scoreNoise += std::pow(each.score.error, 2) / count;
        }
        for (const Example& each : examples) {
            scoreSquares += std::pow(each.score.value - meanScore, 2);
            pointSquares += std::pow(each.points - meanPoints, 2);
            products += (each.score.value - meanScore) * (each.points - meanPoints);
        }
    }

    double slope() const { return products / scoreSquares; }
    double residualSquares() const { return pointSquares - slope() * products; }

    /// Marks that happen to lie on a line are still no finer than their steps.
    double residualVariance(const MarkScheme& scheme) const
    {
        return std::max(residualSquares() / (count - 2), std::pow(scheme.step(), 2) / 12);
    }

    /// The fewer the examples, the more standard errors it takes.
    bool risesClearly(const MarkScheme& scheme) const
    {
        return slope()
               >= (1 + 1 / (count - 2)) * std::sqrt(residualVariance(scheme) / scoreSquares);
    }

    double miss(const Example& other) const
    {
        return std::abs(other.points - meanPoints - slope() * (other.score.value - meanScore));
    }

    /// The miss, in standard deviations of what this line predicts.
    double distanceTo(const Example& other, double assumedVariance, double weight) const
    {
        const double variance =
            (residualSquares() + weight * assumedVariance) / (count - 2 + weight);
        return miss(other)
               / std::sqrt(
                   variance
                   * (1 + 1 / count + std::pow(other.score.value - meanScore, 2) / scoreSquares));
    }

    /// How far another example lies from this line, on the scale of `outlierDistance`.
    double distanceTo(const Example& other, const MarkScheme& scheme) const
    {
        const double range = scheme.max() - scheme.min();
        const double usual = distanceTo(
            other, std::pow(slope(), 2) * scoreNoise + std::pow(usualScatter.share * range, 2),
            usualScatter.weight);
        const double own =
            distanceTo(other, std::pow(leastScatter.share * range, 2), leastScatter.weight);
        return miss(other) > grossMiss * range
                   ? std::max(usual, own * outlierDistance / grossMissDistance)
                   : usual;
    }

    double count;
    double meanScore = 0;
    double meanPoints = 0;
    double scoreNoise = 0; ///< The mean variance of the scores' errors.
    double scoreSquares = 1e-12;
    double pointSquares = 0;
    double products = 0;
};

/// Those with the lowest mark join the line only if the others bear them out: several zeros would
/// otherwise vouch for one another. On a scale of a few steps, it is a mark like any other.
void dropLowestMarks(std::vector<Example>& examples, const MarkScheme& scheme)
{
    constexpr double fewSteps = 5;
    if ((scheme.max() - scheme.min()) / scheme.step() <= fewSteps) {
        return;
    }
    const auto isLowest = [&](const Example& each) { return each.points <= scheme.min(); };
    const auto others =
        examples | std::views::filter(std::not_fn(isLowest)) | std::ranges::to<std::vector>();
    const Line line(others);
    std::erase_if(examples, [&](const Example& each) {
        return isLowest(each)
               && (line.count < minExamples || line.distanceTo(each, scheme) > suspectDistance);
    });
}

/// One at a time, the farthest from the line through the rest, while a majority is left.
void dropOutliers(std::vector<Example>& examples, const MarkScheme& scheme)
{
    const auto fewest = std::max<std::size_t>(minExamples, examples.size() / 2 + 1);
    const auto distanceOf = [&](std::size_t index) {
        std::vector<Example> rest = examples;
        rest.erase(rest.begin() + std::ptrdiff_t(index));
        const Line line(rest);
        return line.slope() > 0 ? line.distanceTo(examples[index], scheme) : 0;
    };
    while (examples.size() > fewest) {
        const std::size_t farthest =
            std::ranges::max(std::views::iota(0UZ, examples.size()), {}, distanceOf);
        if (distanceOf(farthest)
            <= (Line(examples).risesClearly(scheme) ? outlierDistance : suspectDistance)) {
            return;
        }
        examples.erase(examples.begin() + std::ptrdiff_t(farthest));
    }
}

/// The unmarked item that would tell most about the slope: the farthest from the examples' middle.
QString adviceOnNext(const Results& results, std::vector<std::size_t> field,
                     const std::map<ItemId, double>& examples, const Line& line)
{
    std::erase_if(field, [&](std::size_t item) {
        return examples.contains(results.items[item].id) || results.items[item].twinOf;
    });
    if (field.empty()) {
        return {};
    }
    const std::size_t next = std::ranges::max(field, {}, [&](std::size_t item) {
        return std::abs(results.overall.scores[item].value - line.meanScore);
    });
    return u' ' + Tr::tr("Mark “%1” next.").arg(results.items[next].identifier);
}

} // namespace

MarkCurve curveFromExamples(const MarkScheme& scheme, const Results& results,
                            const std::map<ItemId, double>& examples)
{
    const std::vector<std::size_t> field = fieldOf(results);
    std::vector<Example> everyone;
    std::vector<Example> given;
    for (const std::size_t item : field) {
        everyone.push_back({results.items[item].id, results.overall.scores[item]});
        if (const auto found = examples.find(results.items[item].id); found != examples.end()) {
            given.push_back({found->first, results.overall.scores[item], found->second});
        }
    }
    std::vector<Example> kept = given;
    dropLowestMarks(kept, scheme);
    dropOutliers(kept, scheme);

    const Line line(kept);
    const auto problem = [&](const QString& cause) {
        return inputError(cause + adviceOnNext(results, field, examples, line));
    };
    if (line.count < minExamples) {
        throw problem(Tr::tr("Mark at least %n more item(s) yourself, from weak to strong, and the "
                             "rest will follow.",
                             nullptr, minExamples - int(line.count)));
    }
    // The examples must lie farther apart than their own errors, and span a fair part of the pile.
    const Line pile(everyone);
    if (line.scoreSquares < std::max(4 * line.scoreNoise, pile.scoreSquares / pile.count)) {
        throw problem(Tr::tr(
            "The items that you marked are too close in score to show how marks rise with it."));
    }
    if (!line.risesClearly(scheme)) {
        throw problem(Tr::tr("Your marks do not rise clearly with the scores, so no other mark can "
                             "follow from them yet."));
    }

    // Least squares would draw every mark towards the middle. This slope, the reduced major axis,
    // spreads the marks as widely as the user did.
    const double slope = std::sqrt(line.pointSquares / line.scoreSquares);
    MarkCurve curve{
        .knots = {{line.meanScore, line.meanPoints}, {line.meanScore + 1, line.meanPoints + slope}},
        .floor = scheme.min(),
        .ceiling = scheme.max(),
        .centre = line.meanScore,
        .levelVariance = line.residualVariance(scheme) / line.count,
        .slopeVariance = line.residualVariance(scheme) / line.scoreSquares,
        .scatterVariance = line.residualVariance(scheme),
        .correlation = line.slope() / slope};
    for (const Example& each : given) {
        if (!std::ranges::contains(kept, each.item, &Example::item)) {
            curve.outliers.push_back(each.item);
        }
    }
    return curve;
}

} // namespace pairmark
