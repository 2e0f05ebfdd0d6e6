#include "core/items/Preferences.h"

#include "core/store/Query.h"

namespace pairmark {

std::vector<Preference> readPreferences(Project& project)
{
    std::vector<Preference> preferences;
    for (Query query(project, "SELECT preferred, rejected, context FROM preferences ORDER BY "
                              "min(preferred, rejected), max(preferred, rejected)");
         query.next();) {
        Preference& row = preferences.emplace_back();
        query.into(row.preferred, row.rejected, row.context);
    }
    return preferences;
}

void storePreference(Project& project, const Preference& preference)
{
    const auto& [preferred, rejected, context] = preference;
    Query(project, "DELETE FROM preferences WHERE preferred = ? AND rejected = ?", rejected,
          preferred)
        .run();
    Query(project, "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", preferred, rejected,
          context)
        .run();
}

} // namespace pairmark
