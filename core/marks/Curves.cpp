#include "core/marks/Curves.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/stats/Ranking.h"

#include <numeric>
#include <ranges>

namespace pairmark {
namespace {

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

/// Scores are shown rounded, and one that reads as the boundary has reached it.
double lowestReaching(double boundary)
{
    return boundary == std::round(boundary) ? boundary - 0.5 : boundary;
}

/// The highest boundary that this shown score reaches.
QString boundaryText(double score)
{
    return QString::number(std::floor(score * 100) / 100, 'f', 2);
}

/// The same scores reach each boundary, whichever points they are shown in.
Marking inPointsOf(Marking marking, const Results& results)
{
    const FittedFeature& overall = results.overall;
    if (marking.method != Marking::Method::Boundaries
        || marking.isPerLogit != overall.shownScale.isStandard) {
        return marking;
    }
    const ShownScale earlier = marking.isPerLogit ? ShownScale() : ShownScale::standardFor(results);
    QStringList parts;
    for (const auto& [mark, value] : splitAssignments(marking.rule)) {
        const std::optional<double> number = readNumber(QString(value).remove(u'%'));
        const double logit = earlier.logitOf(lowestReaching(number.value_or(0)));
        parts.append(
            mark + u'='
            + (number ? boundaryText(shownAverage + overall.shownScale.perLogit * logit) : value));
    }
    marking.rule = parts.join(u"; ");
    marking.isPerLogit = !marking.isPerLogit;
    return marking;
}

} // namespace

stats::Estimate estimateAt(const MarkCurve& curve, stats::Estimate score)
{
    const double points = pointsAt(curve, score.value);
    return {points, std::sqrt(std::pow(pointsAt(curve, score.value + score.error) - points, 2)
                              + curve.levelVariance
                              + curve.slopeVariance * std::pow(score.value - curve.centre, 2))};
}

stats::Estimate forecastAt(const MarkCurve& curve, stats::Estimate score)
{
    const stats::Estimate points = estimateAt(curve, score);
    return {std::lerp(pointsAt(curve, curve.centre), points.value, curve.correlation),
            std::sqrt(points.error * points.error + curve.scatterVariance)};
}

double chanceOutside(const stats::Estimate& estimate, double low, double high)
{
    return 1 - probabilityAbove(estimate, low) + probabilityAbove(estimate, high);
}

std::vector<std::size_t> fieldOf(const Results& results)
{
    std::vector<std::size_t> field;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.isRankable(item) && !results.isLate[item]) {
            field.push_back(item);
        }
    }
    std::ranges::stable_sort(field, {},
                             [&](std::size_t item) { return results.overall.scores[item].value; });
    return field;
}

MarkCurve curveFromBoundaries(const MarkScheme& scheme, const Results& results, const QString& rule)
{
    MarkCurve curve{.floor = scheme.min(), .ceiling = scheme.max()};
    for (const auto& [points, boundary] : readRule(scheme, rule)) {
        const double score = results.overall.shownScale.logitOf(lowestReaching(boundary));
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

QString boundaryAt(const Results& results, std::size_t item)
{
    return boundaryText(results.overall.shown(item).value);
}

Marking withPresentBoundaries(Marking marking, const Results& results)
{
    marking = results.hasScores() ? inPointsOf(marking, results) : marking;
    if (marking.boundaryItems.empty()) {
        return marking;
    }
    QStringList parts;
    bool doAllFollow = true;
    for (const auto& [part, id] :
         std::views::zip(splitAssignments(marking.rule), marking.boundaryItems)) {
        const int item = indexOfItem(results.items, id);
        const bool follows = item >= 0 && results.overall.scores[item].isKnown();
        parts.append(part.first + u'=' + (follows ? boundaryAt(results, item) : part.second));
        doAllFollow = doAllFollow && follows;
    }
    marking.rule = parts.join(u"; ");
    marking.isForMean = doAllFollow ? results.isOverallAveraged : marking.isForMean;
    return marking;
}

} // namespace pairmark
