#pragma once

#include "core/marks/Cohort.h"
#include "core/scale/Scales.h"

/// The reports about one item. Neither says anything about another item that could tell whose it
/// is.
namespace pairmark {

/// How the item stands in its class on each feature.
void addProfile(Report& report, const Results& results, std::size_t item);
void addSimulationNote(Report& report, const Results& results);

/// `lateJudge` made the comparisons that no judge of the results did. `judgedTexts` are the forms
/// in which the item was shown in them.
Report appealRecord(const Cohort& cohort, std::size_t item, const std::vector<Encounter>& record,
                    const QString& lateJudge, const QStringList& judgedTexts);

} // namespace pairmark
