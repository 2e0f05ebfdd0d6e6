#pragma once

#include "core/items/Ids.h"

#include <QString>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace pairmark {

/// How scores become marks, in the user's own words.
struct Marking {
    enum class Method {
        Examples,    ///< A line through the marks that the user gave.
        Boundaries,  ///< `rule` gives the lowest score for each mark: "A=575, B=500".
        Distribution ///< `rule` gives the share that gets each: "A=20%, B=80%".
    };

    double min = 0;
    double max = 100;
    double step = 1;
    QString letters; ///< The lowest mark for each: "A=90, B=80, F=0". May be empty.
    Method method = Method::Examples;
    QString rule;

    /// For each boundary in the rule, the item whose score it follows, or none.
    std::vector<ItemId> boundaryItems;
    /// Whether the overall score was the rubric's mean when they were set. A mean has a narrower
    /// spread.
    std::optional<bool> isForMean;
    /// Whether they are in the points of release 0.1.0, which were 50 to the logit.
    bool isPerLogit = false;

    bool operator==(const Marking&) const = default;
};

/// From scores to points: straight between its knots, and on past the outer ones.
struct MarkCurve {
    std::vector<std::array<double, 2>> knots; ///< Score and points, both rising. At least two.
    double floor = 0;
    double ceiling = 0;
    /// Of a fitted line, the variance at a score s is levelVariance + slopeVariance·(s − centre)².
    double centre = 0;
    double levelVariance = 0;
    double slopeVariance = 0;
    /// Of the user's own marks about the least-squares line, whose slope is `correlation` times
    /// this one's.
    double scatterVariance = 0;
    double correlation = 1;
    std::vector<ItemId>
        outliers; ///< The examples that lay too far off that line to have a part in it.
};

Marking readMarking(Project& project);
/// False while the defaults hold only because the user has chosen nothing.
bool hasMarking(Project& project);
void writeMarking(Project& project, const Marking& marking);

/// A frozen scale's curve is kept, because an erasure or a new text can take away what it was made
/// from. With no curve, it is let go. writeMarking() lets go of those that it outdates.
void pinCurve(Project& project, const QString& scale, const std::optional<MarkCurve>& curve);
std::optional<MarkCurve> readPinnedCurve(Project& project, const QString& scale);

/// A mark as the user gave it, which keeps its meaning when the range or the letters change.
struct GivenMark {
    double points = 0;
    /// Nothing for a bare number that was typed before any range was chosen.
    std::optional<double> outOf;
    QString letter; ///< If that is what was typed.
};

/// One entry in the log of examples, or in that of overrides.
struct MarkEntry {
    ItemId item{};
    std::optional<GivenMark> mark;   ///< Nothing takes the earlier one back.
    std::optional<GivenMark> before; ///< This and the reason are an override's only.
    QString reason;
    QString madeAt;        ///< ISO 8601, in UTC.
    bool isCurrent = true; ///< Whether the item still has the text that it had then.
};

void logExample(Project& project, ItemId item, const std::optional<GivenMark>& mark);
void logOverride(Project& project, const MarkEntry& entry);

/// Oldest first.
std::vector<MarkEntry> readExamples(Project& project);
std::vector<MarkEntry> readOverrides(Project& project);

/// Each item's latest for its present text, unless it was taken back.
std::map<ItemId, GivenMark> marksInForce(const std::vector<MarkEntry>& log);

/// Says what the bare numbers were out of.
void settleBareMarks(Project& project, double outOf);

} // namespace pairmark
