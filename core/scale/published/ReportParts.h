#pragma once

#include "core/report/Report.h"
#include "core/rubric/scores/Results.h"

/// What several reports have in common.
namespace pairmark {

/// The task, cut short, and today's date.
QString subtitleFor(const QString& task);
/// Who judged, and on which scale.
Report::Grid provenanceOf(const Results& results);
/// The kept features, with what they mean and how reliable they are.
Report::Grid rubricGrid(const Results& results);
void addCaveats(Report& report, const Results& results);

/// Such as "2027-01-05 14:30".
QString timeText(const QString& isoTime);

/// Bars on an axis that holds them all, with a line at 0.
Report::Bars barsAboutZero(std::vector<Report::Bars::Row> rows);
Report::Bars::Row barFor(const QString& label, const stats::Estimate& estimate,
                         const QString& text);

} // namespace pairmark
