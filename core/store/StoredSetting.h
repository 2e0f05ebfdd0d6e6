#pragma once

#include "core/store/Query.h"

namespace pairmark {

/// Leaves the field as it is if nothing is stored under the name.
void readSetting(Project& project, const char* name, auto& field)
{
    if (Query query(project, "SELECT value FROM settings WHERE name = ?", name); query.next()) {
        query.into(field);
    }
}

void writeSetting(Project& project, const char* name, const auto& field)
{
    Query(project, "DELETE FROM settings WHERE name = ? AND value IS NOT ?", name, field).run();
    // An unset value breaks the NOT NULL constraint, and so leaves no row.
    Query(project, "INSERT OR IGNORE INTO settings VALUES (?, ?)", name, field).run();
}

} // namespace pairmark
