#pragma once

#include "core/items/Items.h"
#include "core/rubric/features/Features.h"

#include <map>

namespace pairmark {

/// A feature that earns points by levels.
struct Criterion {
    FeatureId id{};
    QString name;
    QString description;
    double points = 0;
    std::vector<Level> levels; ///< From the lowest up; at least two.

    bool operator==(const Criterion&) const = default;

    int top() const { return int(levels.size()) - 1; }
    double pointsAt(int level) const
    {
        return points * levels.at(level).worth / levels.back().worth;
    }
    /// What to work towards from this level: the next, unless its descriptor only names lesser
    /// faults, as those in the lower half do.
    const Level& aimFrom(int level) const
    {
        return levels.at(std::max(level + 1, (top() + 1) / 2));
    }
    /// Such as "Meets, 6 of 8".
    QString textAt(int level) const;
    /// By its name, or by a number: that of the rubric's heading, or the points that it earns.
    enum class Number { Worth, Points };
    int findLevel(const QString& typed, Number number = Number::Worth) const;
};

using Criteria = std::vector<Criterion>;

/// Empty unless the rubric has levels. A feature without any borrows their names, once it has a
/// weight.
Criteria readCriteria(Project& project);
void requireLevels(const Criteria& criteria);
double totalOf(const Criteria& criteria);
/// Throws if there is none of this name.
std::size_t findCriterion(const Criteria& criteria, const QString& name);

/// For each item's present text, the user's level on each criterion, or -1.
using GivenLevels = std::map<ItemId, std::vector<int>>;
GivenLevels readGivenLevels(Project& project, const Criteria& criteria);
/// -1 takes it back.
void storeGivenLevel(Project& project, ItemId item, const Criterion& criterion, int level);

} // namespace pairmark
