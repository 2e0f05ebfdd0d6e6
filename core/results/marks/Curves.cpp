#include "core/results/marks/Curves.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/results/ShownScale.h"
#include "core/results/Standings.h"

#include <numeric>

namespace pairmark {
namespace {

constexpr int minExamples = 3;
enum Axis { Score, Points };

double interpolate(const MarkCurve& curve, Axis from, double value)
{
    const auto& knots = curve.knots;
    const auto right = std::clamp(
        std::ranges::upper_bound(knots, value, {}, [&](const auto& knot) { return knot[from]; }),
        knots.begin() + 1, knots.end() - 1);
    const auto left = right - 1;
    return std::lerp((*left)[1 - from], (*right)[1 - from],
                     (value - (*left)[from]) / ((*right)[from] - (*left)[from]));
}

/// Each mark's lowest points, with the number that the rule gives it.
std::map<double, double> readRule(const MarkScheme& scheme, const QString& rule)
{
    std::map<double, double> values;
    for (const auto& [mark, value] : splitAssignments(rule)) {
        const std::optional<double> number = readNumber(QString(value).remove(u'%'));
        if (!number) {
            throw inputError(Tr::tr("“%1” is not a number.").arg(excerpt(value, 40)));
        }
        const double points = scheme.readLowest(mark);
        if (scheme.nearest(points) != points) {
            throw inputError(Tr::tr("The mark “%1” falls between two steps.").arg(mark));
        }
        if (!values.emplace(points, *number).second) {
            throw inputError(Tr::tr("The mark “%1” is given twice.").arg(mark));
        }
    }
    if (values.empty()) {
        throw inputError(
            Tr::tr("Give at least one mark, as in A=575 for a boundary or A=20% for a share."));
    }
    return values;
}

} // namespace

std::vector<std::size_t> fieldOf(const Results& results)
{
    const bool isBorrowed = !hasOwnField(results);
    std::vector<std::size_t> field;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.isRankable(item) && (isBorrowed || !results.isLate[item])) {
            field.push_back(item);
        }
    }
    std::ranges::stable_sort(field, {},
                             [&](std::size_t item) { return results.overall.scores[item].value; });
    return field;
}

MarkCurve curveFromExamples(const MarkScheme& scheme, const Results& results,
                            const std::map<ItemId, double>& examples)
{
    std::vector<std::array<double, 2>> given;
    std::array<double, 2> mean{};
    for (const std::size_t item : fieldOf(results)) {
        if (const auto found = examples.find(results.items[item].id);
            found != examples.end() && !results.items[item].isLeftOut) {
            given.push_back({results.overall.scores[item].value, found->second});
            mean = {mean[Score] + given.back()[Score], mean[Points] + given.back()[Points]};
        }
    }
    const auto count = double(given.size());
    if (count < minExamples) {
        throw inputError(Tr::tr("Mark at least %n more item(s) yourself, from weak to strong, and "
                                "the rest will follow.",
                                nullptr, minExamples - int(count)));
    }
    mean = {mean[Score] / count, mean[Points] / count};
    double scoreSquares = 0;
    double pointSquares = 0;
    double products = 0;
    for (const auto& [score, points] : given) {
        scoreSquares += std::pow(score - mean[Score], 2);
        pointSquares += std::pow(points - mean[Points], 2);
        products += (score - mean[Score]) * (points - mean[Points]);
    }
    if (products <= 1e-9) {
        throw inputError(Tr::tr("Your marks do not rise with the scores, so no other mark can "
                                "follow from them; mark more items, from weak to strong."));
    }
    const double slope = products / scoreSquares;
    // Marks that happen to lie on a line are still no finer than their steps.
    const double residual =
        std::max((pointSquares - slope * products) / (count - 2), std::pow(scheme.step(), 2) / 12);
    return {.knots = {mean, {mean[Score] + 1, mean[Points] + slope}},
            .floor = scheme.min(),
            .ceiling = scheme.max(),
            .centre = mean[Score],
            .levelVariance = residual / count,
            .slopeVariance = residual / scoreSquares};
}

MarkCurve curveFromBoundaries(const MarkScheme& scheme, const Results& results, const QString& rule)
{
    MarkCurve curve{.floor = scheme.min(), .ceiling = scheme.max()};
    for (const auto& [points, boundary] : readRule(scheme, rule)) {
        // Scores are shown rounded, and one that reads as the boundary has reached it.
        const double score = logitOf(boundary == std::round(boundary) ? boundary - 0.5 : boundary);
        if (!curve.knots.empty() && score <= curve.knots.back()[Score]) {
            throw inputError(Tr::tr("The mark %1 needs a higher score than the one below it.")
                                 .arg(scheme.text(points)));
        }
        curve.knots.push_back({score, points});
    }
    // A lone pass mark gives no slope, so the whole range spans six SDs.
    if (const auto [score, points] = curve.knots.front();
        curve.knots.size() == 1 && !results.covariance.empty()) {
        curve.knots.push_back({score + 6 * std::sqrt(results.covariance.front().front()),
                               points + scheme.max() - scheme.min()});
    }
    return curve;
}

MarkCurve curveFromDistribution(const MarkScheme& scheme, const Results& results,
                                const QString& rule)
{
    std::map<double, double> shares = readRule(scheme, rule);
    double total = 0;
    for (const auto& [points, share] : shares) {
        total += std::abs(share);
    }
    std::erase_if(shares, [](const auto& entry) { return entry.second == 0; });
    if (std::abs(total - 100) > 1.01
        || std::ranges::any_of(shares, [](const auto& entry) { return entry.second < 0; })) {
        throw inputError(
            Tr::tr("The shares must be positive and add up to 100, and they add up to %1.")
                .arg(numberText(total)));
    }
    const std::vector<std::size_t> field = fieldOf(results);
    if (field.empty()) {
        throw inputError(Tr::tr("There are no scores to mark."));
    }
    // Halfway between the last item below and the first above. Equal scores stay together.
    const auto cutAbove = [&](double share) {
        const auto below = std::ptrdiff_t(std::lround(share / total * double(field.size())));
        const auto scoreOf = [&](std::ptrdiff_t rank) {
            const std::ptrdiff_t held = std::clamp<std::ptrdiff_t>(rank, 0, std::ssize(field) - 1);
            return results.overall.scores[field[held]].value + 0.01 * double(rank - held);
        };
        return std::midpoint(scoreOf(below - 1), scoreOf(below));
    };
    MarkCurve curve{.floor = shares.begin()->first,
                    .ceiling = scheme.topOfLetter(shares.rbegin()->first)};
    shares[curve.ceiling + scheme.step()] = 0;
    for (double below = 0; const auto& [points, share] : shares) {
        const double cut = cutAbove(below);
        const auto addKnot = [&](double value) {
            curve.knots.push_back(
                {curve.knots.empty() ? cut : std::max(cut, curve.knots.back()[Score] + 1e-9),
                 value});
        };
        // The curve jumps over a letter that nobody is to get.
        if (const double next = curve.knots.empty() ? points
                                                    : scheme.topOfLetter(curve.knots.back()[Points])
                                                          + scheme.step();
            next < points - 1e-6) {
            addKnot(next);
        }
        addKnot(points);
        below += share;
    }
    return curve;
}

double pointsAt(const MarkCurve& curve, double score)
{
    return interpolate(curve, Score, score);
}

double scoreAt(const MarkCurve& curve, double points)
{
    return interpolate(curve, Points, points);
}

} // namespace pairmark
