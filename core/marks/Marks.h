#pragma once

#include "core/marks/MarkScheme.h"
#include "core/marks/levels/Criteria.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// How many items the user should mark by hand.
inline constexpr std::size_t wantedExamples = 8;

struct Mark {
    enum class Source { None, Scores, Example, Override };

    Source source = Source::None;
    double points = stats::unknown;

    /// What the scores alone would give, and its 95% interval.
    double computed = stats::unknown;
    double low = stats::unknown;
    double high = stats::unknown;
    /// The chance that the true score lies across a boundary. 0 for a mark that the user gave.
    double crossingChance = 0;
    /// That the user, on reading the text, would give a mark at least MarkScheme::wideGap() away.
    double missChance = 0;
    bool isBorderline = false; ///< Whether the interval crosses one.
    bool isOutlier = false;    ///< An example so far off the line that it moves no other mark.
    bool hasLapsed =
        false; ///< Whether the user marked an earlier text of the item, and not this one.

    bool isGiven() const { return source != Source::None; }
    QString sourceText() const;
};

/// An item's level on one criterion.
struct LevelCell {
    int level = -1;
    int computed = -1; ///< What the scores alone give.
    double doubt = 0;  ///< The chance that the user would give another; 0 if they gave this one.
    bool isGiven = false;

    bool isDoubtful() const { return doubt > 0.5; }
};

struct Marks {
    Marking marking;
    MarkScheme scheme;
    std::optional<MarkCurve> curve;
    Criteria criteria;
    std::vector<MarkCurve> levelLines; ///< One for each criterion, if the marks are their sums.
    std::vector<std::vector<LevelCell>>
        levels;                           ///< For each item and criterion; empty without criteria.
    QString problem;                      ///< Why no marks follow from the scores.
    std::vector<Mark> marks;              ///< One for each item.
    std::vector<MarkEntry> log;           ///< Of overrides.
    std::vector<std::size_t> suggestions; ///< The items that are most worth marking by hand.

    bool followScores() const { return curve || !levelLines.empty(); }
    /// Throws, with the problem, if no item has a mark.
    void requireSome() const;
    /// Such as "15–18".
    QString rangeText(const Mark& mark) const;
};

/// For Mark::missChance.
double missChanceOf(const stats::Estimate& forecast, double points, const MarkScheme& scheme);

/// Names the examples that are outliers. Empty if there are none.
QString outlierText(const Results& results, const Marks& marks);

/// The points of the examples that are in force.
std::map<ItemId, double> pointsInForce(const std::vector<MarkEntry>& log, const MarkScheme& scheme);

/// Throws unless the scores are fit to give marks.
void requireMarkable(const Results& results);
/// Throws if the scores cannot be turned into marks in this way.
MarkCurve curveOf(const Marking& marking, const Results& results,
                  const std::map<ItemId, double>& examples);

/// An item that has no score, or is left out, gets no mark unless the user gave it one.
Marks deriveMarks(Project& project, const Results& results);

/// A frozen scale keeps the curve that it has now, if it can have one and has kept none yet.
void pinMarks(Project& project, const Results& frozen);

} // namespace pairmark
