#pragma once

#include "core/marks/Cohort.h"

/// A colleague marks a few texts blind, and the two are compared.
namespace pairmark {

/// Writes texts from across the range under codes, with the rubric and a sheet to fill in. Given
/// again, it is the same sample. Returns what to tell the user.
QString exportSample(Project& project, const QString& folder, Monitor& monitor);

/// Takes the sheet back. A row has a mark, or a level on every criterion.
void importSecondMarks(Project& project, const QString& path, const QString& marker,
                       Monitor& monitor);

/// Each colleague's marks beside the user's, with their agreement and severity.
Report moderationReport(Project& project, Monitor& monitor);

} // namespace pairmark
