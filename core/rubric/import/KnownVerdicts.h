#pragma once

#include "core/rubric/import/VerdictTable.h"

namespace pairmark {

/// If the table is the project's own export, takes out the rows that would count twice, and returns
/// how many. The project may have gained or lost verdicts since, and the table may have more rows.
qsizetype dropKnownVerdicts(Project& project, VerdictTable& table);

} // namespace pairmark
