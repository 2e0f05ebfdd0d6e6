#pragma once

// How the last fit and the frozen scales are written in the file.

#include "core/rubric/scores/Results.h"

namespace pairmark {

QByteArray packScores(const std::vector<stats::Estimate>& scores);
std::vector<stats::Estimate> unpackScores(const QByteArray& blob);

int packDoubts(const stats::Doubts& doubts);
stats::Doubts unpackDoubts(int flags);

/// All of the results that is not about single items.
QString packSummary(const Results& results);
/// Nothing if it is not a well-formed summary.
std::optional<Results> unpackSummary(const QByteArray& json);

} // namespace pairmark
