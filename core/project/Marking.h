#pragma once

#include "core/project/Items.h"

#include <array>
#include <map>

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
};

Marking readMarking(Project& project);
void writeMarking(Project& project, const Marking& marking);

/// A frozen scale's curve is kept, because an erasure or a new text can take away what it was made
/// from. With no curve, it is let go. writeMarking() lets go of those that it outdates.
void pinCurve(Project& project, const QString& scale, const std::optional<MarkCurve>& curve);
std::optional<MarkCurve> readPinnedCurve(Project& project, const QString& scale);

/// The marks that the user gave, to the items' present texts.
std::map<ItemId, double> readExamples(Project& project);
/// With no points, the item is no longer an example.
void setExample(Project& project, const Item& item, std::optional<double> points);

/// The marking, the examples and the pinned curves, for restoreMarks().
QString snapshotMarks(Project& project);
void restoreMarks(Project& project, const QString& snapshot);

/// One entry in the log of overrides.
struct Override {
    ItemId item{};
    std::optional<double> points; ///< Nothing withdraws the earlier override.
    std::optional<double> before;
    QString reason;
    QString madeAt;        ///< ISO 8601, in UTC.
    bool isCurrent = true; ///< Whether the item still has the text that it had then.
};

void logOverride(Project& project, const Override& entry);
/// Oldest first.
std::vector<Override> readOverrides(Project& project);

/// Each item's latest, unless it was withdrawn or has lapsed.
std::map<ItemId, double> overridesInForce(const std::vector<Override>& log);

} // namespace pairmark
