#pragma once

#include "core/base/TableWriter.h"
#include "core/hiring/Shortlist.h"
#include "core/report/Report.h"

namespace pairmark {

struct Selection {
    QString task;
    Results results;
    Shortlist shortlist;
    std::vector<Impact> impacts;
    int erasures = 0;
    QStringList groups;             ///< Metadata columns.
    std::vector<Metadata> metadata; ///< One for each item, if there are any groups.
    QStringList telling;            ///< From itemsTellingGroups().
};

/// The list and those near it, how each group fared, and what was assessed.
Report hiringReport(const Selection& selection);

namespace tables {

/// Every candidate, with their groups.
void shortlist(const Selection& selection, TableWriter& table);
void impacts(const Selection& selection, TableWriter& table);

} // namespace tables
} // namespace pairmark
