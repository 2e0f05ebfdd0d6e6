#include "core/store/Erasure.h"

#include "core/store/Parts.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {

void eraseEverywhere(Project& project, const std::vector<qint64>& items)
{
    Database& database = project.database();
    database.execute(R"(
        CREATE TEMP TABLE erased_items (id INTEGER PRIMARY KEY);
        CREATE TEMP TABLE erased_texts (id INTEGER PRIMARY KEY);
        CREATE TEMP TABLE used_texts (id INTEGER))");
    for (const qint64 item : items) {
        Query(project, "INSERT OR IGNORE INTO erased_items VALUES (?)", item).run();
    }
    for (const ErasurePart& part : registered<ErasurePart>()) {
        database.execute(part.find);
    }
    for (const ErasurePart& part : registered<ErasurePart>() | std::views::reverse) {
        database.execute(part.remove);
    }
    for (const std::string& drop :
         Query(project, "SELECT format('DROP %s temp.%s', type, name) FROM sqlite_temp_schema")
             .all<std::string>()) {
        database.execute(drop.c_str());
    }
}

void compact(Project& project)
{
    project.database().execute("VACUUM");
}

void registerStore()
{
    // This also takes any text that was read once and never used, such as an outdated attempt. The
    // log of edits is emptied, as by any command that is for good.
    registerPart(ErasurePart{
        .remove = "DELETE FROM texts WHERE id NOT IN (SELECT id FROM used_texts WHERE id NOT NULL)",
        .cleared = {"texts.digest", "texts.body", "edits.label", "edits.changes"},
        .kept = {"settings.name", "settings.value", "outside_undo.name"}});
}

} // namespace pairmark
