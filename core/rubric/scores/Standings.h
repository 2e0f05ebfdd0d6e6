#pragma once

#include "core/rubric/scores/Results.h"
#include "core/stats/Ranking.h"

namespace pairmark {

/// Throws if nothing has been compared.
void requireScores(const Results& results);

/// Throws if the scores cannot put the whole pile in order.
void requireRankable(const Results& results);

/// Each item's rank overall. Late items are ranked among the frozen ones, whose own ranks therefore
/// do not move. An item that is left out has no rank, and is not counted in the others'.
std::vector<stats::RankRange> overallRanks(const Results& results);

/// Such as "3–17". Empty for an item that has no rank.
QString rankText(const stats::RankRange& rank);

/// Which of two items is stronger on a feature, and how surely.
QString matchText(const Results& results, const FittedFeature& fitted, std::size_t one,
                  std::size_t other);

} // namespace pairmark
