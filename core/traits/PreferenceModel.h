#pragma once

#include "core/insights/Outcomes.h"

namespace pairmark {

/// A linear model of an outcome on the items' ratings.
struct PreferenceModel {
    /// Two models are fitted to separate halves of the cases. One picks the best of `size` random
    /// items, and both then score that item, in SDs from the mean. A sound model's pick pleases the
    /// other too.
    struct BestOf {
        int size = 0;
        double own = 0;
        double other = 0;
    };

    std::vector<Item> items;
    OutcomeModel model;
    QStringList flatTraits; ///< Left out, because their ratings' SD is under 1.
    std::vector<double>
        scores; ///< One for each item, in or out of the cases. NaN if it is not rated.
    std::vector<BestOf> checks; ///< Empty if there are too few cases to halve.
};

/// On the listed traits. `column` is as for readOutcome().
PreferenceModel modelPreferences(Project& project, const QString& column);

Report preferenceReport(const PreferenceModel& preferences);

namespace tables {
/// The items, from the most preferred down.
void preferenceRanking(const PreferenceModel& preferences, TableWriter& table);
} // namespace tables

} // namespace pairmark
