#pragma once

#include "core/marks/MarkScheme.h"
#include "core/rubric/scores/Results.h"

/// The ways to turn scores into points. Late items have no part in any, so they move no other mark.
/// Each throws, naming the cause, if it cannot be done.
namespace pairmark {

MarkCurve curveFromBoundaries(const MarkScheme& scheme, const Results& results,
                              const QString& rule);
MarkCurve curveFromDistribution(const MarkScheme& scheme, const Results& results,
                                const QString& rule);

/// Not yet held within the curve's floor and ceiling.
double pointsAt(const MarkCurve& curve, double score);
double scoreAt(const MarkCurve& curve, double points);

/// What a curve gives for a score, with the error of both.
stats::Estimate estimateAt(const MarkCurve& curve, stats::Estimate score);
/// What the user would give on reading the text, which is nearer the middle and less certain.
stats::Estimate forecastAt(const MarkCurve& curve, stats::Estimate score);
double chanceOutside(const stats::Estimate& estimate, double low, double high);

/// The items that the curves rest on, from the lowest overall score up.
std::vector<std::size_t> fieldOf(const Results& results);

/// The highest boundary that the item reaches, as it is typed.
QString boundaryAt(const Results& results, std::size_t item);

/// With its boundaries in the points of these results, and any that follows an item at its score.
Marking withPresentBoundaries(Marking marking, const Results& results);

} // namespace pairmark
