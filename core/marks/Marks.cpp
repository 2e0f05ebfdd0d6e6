#include "core/marks/Marks.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/marks/Curves.h"
#include "core/marks/ExampleLine.h"
#include "core/marks/levels/LevelMarks.h"
#include "core/rubric/scores/Standings.h"
#include "core/stats/Ranking.h"

#include <ranges>
#include <span>

namespace pairmark {
namespace {

/// The points that it matters whether an item reaches.
std::vector<double> boundariesOf(const Marks& marks, const MarkCurve& curve)
{
    std::vector<double> boundaries = marks.scheme.boundaries();
    if (!marks.scheme.hasLetters() && marks.marking.method != Marking::Method::Examples) {
        for (const auto& [mark, value] : splitAssignments(marks.marking.rule)) {
            boundaries.push_back(marks.scheme.readLowest(mark));
        }
    }
    std::erase_if(boundaries,
                  [&](double points) { return points <= curve.floor || points > curve.ceiling; });
    std::ranges::sort(boundaries);
    return boundaries;
}

Mark markFor(stats::Estimate score, const Marks& marks, const MarkCurve& curve,
             const std::vector<double>& boundaries)
{
    // A line predicts the user's mark, and is rounded. A boundary must be reached.
    const double rounding =
        marks.marking.method == Marking::Method::Examples ? marks.scheme.step() / 2 : 0;
    const auto markAt = [&](double value) {
        return std::clamp(marks.scheme.atOrBelow(pointsAt(curve, value) + rounding), curve.floor,
                          curve.ceiling);
    };
    const stats::Estimate forecast = forecastAt(curve, score);
    const double lineError = std::sqrt(
        curve.levelVariance + curve.slopeVariance * std::pow(score.value - curve.centre, 2));
    score.error = std::hypot(score.error, scoreAt(curve, pointsAt(curve, score.value) + lineError)
                                              - score.value);

    const double points = markAt(score.value);
    Mark mark{Mark::Source::Scores, points, points, markAt(score.low()), markAt(score.high())};
    mark.missChance = missChanceOf(forecast, points, marks.scheme);
    const auto above = std::ranges::upper_bound(boundaries, points);
    if (above != boundaries.end()) {
        mark.crossingChance += probabilityAbove(score, scoreAt(curve, *above - rounding));
        mark.isBorderline = mark.high >= *above;
    }
    if (above != boundaries.begin()) {
        mark.crossingChance += 1 - probabilityAbove(score, scoreAt(curve, *(above - 1) - rounding));
        mark.isBorderline = mark.isBorderline || mark.low < *(above - 1);
    }
    return mark;
}

/// From each of several equal slices of the ranking that has no example yet, the best-known item.
std::vector<std::size_t> suggestExamples(const Results& results,
                                         const std::map<ItemId, double>& examples)
{
    const std::vector<std::size_t> field = fieldOf(results);
    const std::size_t slices = std::min(wantedExamples, field.size());
    const auto doubtAbout = [&](std::size_t item) {
        return std::tuple(
            !examples.contains(results.items[item].id), !results.items[item].flags.empty(),
            results.doubts[item] != stats::Doubts(), results.overall.scores[item].error);
    };
    std::vector<std::size_t> suggestions;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const std::size_t start = slice * field.size() / slices;
        const std::size_t best = std::ranges::min(
            std::span(field).subspan(start, (slice + 1) * field.size() / slices - start), {},
            doubtAbout);
        if (!examples.contains(results.items[best].id)) {
            suggestions.push_back(best);
        }
    }
    return suggestions;
}

void applyOwnMarks(Marks& marks, const Results& results, const std::vector<MarkEntry>& examples)
{
    const auto markOf = [&](ItemId item) -> Mark& {
        return marks.marks.at(indexOfItem(results.items, item));
    };
    for (const auto& [log, source] :
         {std::pair(&examples, Mark::Source::Example), {&marks.log, Mark::Source::Override}}) {
        for (const MarkEntry& entry : *log) {
            Mark& mark = markOf(entry.item);
            mark.hasLapsed = mark.source <= Mark::Source::Scores
                             && (entry.isCurrent ? mark.hasLapsed : entry.mark.has_value());
        }
        for (const auto& [item, points] : pointsInForce(*log, marks.scheme)) {
            Mark& mark = markOf(item);
            mark = {source, points, mark.computed, mark.low, mark.high};
            mark.isOutlier = source == Mark::Source::Example && marks.curve
                             && std::ranges::contains(marks.curve->outliers, item);
        }
    }
}

} // namespace

QString Mark::sourceText() const
{
    return QStringList{
        {}, Tr::tr("from the scores"), Tr::tr("marked by hand"), Tr::tr("overridden")}
        .at(int(source));
}

void Marks::requireSome() const
{
    if (!followScores() && std::ranges::none_of(marks, &Mark::isGiven)) {
        throw inputError(Tr::tr("There are no marks yet. %1").arg(problem));
    }
}

QString Marks::rangeText(const Mark& mark) const
{
    if (std::isnan(mark.low)) {
        return {};
    }
    return mark.low == mark.high
               ? scheme.text(mark.low)
               : Tr::tr("%1 to %2").arg(scheme.text(mark.low), scheme.text(mark.high));
}

double missChanceOf(const stats::Estimate& forecast, double points, const MarkScheme& scheme)
{
    constexpr double far = 1e9;
    const double gap = scheme.wideGap();
    const double reach = gap - scheme.step() / 2;
    return chanceOutside(forecast, points - gap < scheme.min() ? -far : points - reach,
                         points + gap > scheme.max() ? far : points + reach);
}

QString outlierText(const Results& results, const Marks& marks)
{
    QStringList labels;
    for (const auto& [item, mark] : std::views::zip(results.items, marks.marks)) {
        if (mark.isOutlier) {
            labels.append(u"%1 (%2)"_s.arg(item.label(), numberText(mark.points)));
        }
    }
    return labels.isEmpty() ? QString()
                            : Tr::tr("Far off the line through your other marks, so kept as you "
                                     "gave them but moving nobody else: %1.")
                                  .arg(labels.join(u", "));
}

std::map<ItemId, double> pointsInForce(const std::vector<MarkEntry>& log, const MarkScheme& scheme)
{
    std::map<ItemId, double> points;
    for (const auto& [item, mark] : marksInForce(log)) {
        points[item] = scheme.pointsOf(mark);
    }
    return points;
}

void requireMarkable(const Results& results)
{
    requireRankable(results);
    if (std::ranges::none_of(results.overall.scores, &stats::Estimate::isKnown)) {
        throw inputError(Tr::tr("There are no scores to mark."));
    }
    if (results.overall.reliability < stats::usableReliability) {
        throw inputError(Tr::tr("The overall scores are mostly noise, so no marks follow from "
                                "them; compare more, or try a more capable judge."));
    }
}

MarkCurve curveOf(const Marking& marking, const Results& results,
                  const std::map<ItemId, double>& examples)
{
    requireMarkable(results);
    const MarkScheme scheme(marking);
    switch (marking.method) {
    case Marking::Method::Boundaries:
        if (marking.isForMean.value_or(results.isOverallAveraged) != results.isOverallAveraged) {
            throw inputError(
                Tr::tr("The overall score is no longer of the kind that the boundaries were set "
                       "for, and has another spread; set them again."));
        }
        return curveFromBoundaries(scheme, results, marking.rule);
    case Marking::Method::Distribution:
        return curveFromDistribution(scheme, results, marking.rule);
    case Marking::Method::Examples:
        break;
    }
    return curveFromExamples(scheme, results, examples);
}

Marks deriveMarks(Project& project, const Results& results)
{
    const Marking marking = withPresentBoundaries(readMarking(project), results);
    const std::vector<MarkEntry> given = readExamples(project);
    std::map<ItemId, double> examples = pointsInForce(given, MarkScheme(marking));
    Marks marks{.marking = marking,
                .scheme = MarkScheme(marking),
                .curve = readPinnedCurve(project, results.scale),
                .marks = std::vector<Mark>(results.items.size()),
                .log = readOverrides(project)};
    try {
        const MarkCurve curve = marks.curve ? *marks.curve : curveOf(marking, results, examples);
        const std::vector<double> boundaries = boundariesOf(marks, curve);
        for (std::size_t item = 0; item < results.items.size(); ++item) {
            if (results.isRankable(item)) {
                marks.marks[item] = markFor(results.overall.scores[item], marks, curve, boundaries);
            }
        }
        marks.curve = curve;
    } catch (const Error& error) {
        marks.problem = error.message();
    }
    addLevels(marks, project, results, !examples.empty());
    applyOwnMarks(marks, results, given);
    for (const auto& [item, mark] : std::views::zip(results.items, marks.marks)) {
        if (mark.source == Mark::Source::Example) {
            examples.try_emplace(item.id, mark.points);
        }
    }
    if (marking.method == Marking::Method::Examples && !results.isPaired) {
        marks.suggestions = suggestExamples(results, examples);
    }
    return marks;
}

void pinMarks(Project& project, const Results& frozen)
{
    const Marks marks = deriveMarks(project, frozen);
    pinCurve(project, frozen.scale, marks.curve);
    pinLevelLines(project, frozen.scale, marks.criteria, marks.levelLines);
}

} // namespace pairmark
