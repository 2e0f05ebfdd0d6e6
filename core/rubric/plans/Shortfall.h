#pragma once

#include "core/rubric/plans/History.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// What the scores still lack. The smart plan stops when that is nothing.
struct Shortfall {
    double readingsEach = 0; ///< About how many more every item needs.
    std::vector<int> items;  ///< If that is none, those of the history's that need another.

    bool isEmpty() const { return readingsEach == 0 && items.empty(); }
};

/// On these features. `doubts` are as from doubtsAboutDecisions(), and `size` is that of a ranking.
Shortfall shortfallOf(const std::vector<Feature>& features, const History& history,
                      const Settings& settings, const Results& results,
                      const std::vector<double>& doubts, int size);

/// How often each item is ranked before the scores are trusted to say what more is needed.
int firstReadings(int size);

/// Null if it is newer than the results.
const FittedFeature* fittedOf(const Results& results, FeatureId id);

} // namespace pairmark
