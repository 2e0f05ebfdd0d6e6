#include "core/project/Erasure.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/project/Query.h"
#include "core/project/Results.h"

namespace pairmark {

void eraseItems(Project& project, const std::vector<ItemId>& items)
{
    project.transact([&] {
        project.database().execute("CREATE TEMP TABLE erased_items (id INTEGER PRIMARY KEY)");
        Query(project, "INSERT OR IGNORE INTO erased_items SELECT value FROM json_each(?)",
              jsonText(items))
            .run();
        for (const QString& mention :
             Query(
                 project,
                 "SELECT name FROM items WHERE id IN erased_items AND name != '' UNION "
                 "SELECT identifier FROM items WHERE id IN erased_items AND length(identifier) > 4")
                 .all<QString>()) {
            Query(project, "UPDATE overrides SET reason = replace(reason, ?, '[erased]')", mention)
                .run();
            Query(project,
                  "UPDATE feedback SET body = replace(body, ?1, '[erased]') WHERE instr(body, ?1)",
                  mention)
                .run();
        }
        project.database().execute(readFile(u":/erase.sql"_s).constData());
        discardFit(project);
    });
}

QStringList itemsMentioning(Project& project, const QString& words)
{
    const std::vector<QString> found =
        Query(project,
              "SELECT identifier FROM items JOIN texts ON texts.id = text WHERE instr(body, ?)",
              words)
            .all<QString>();
    return {found.begin(), found.end()};
}

void compact(Project& project)
{
    project.database().execute("VACUUM");
}

int countErasures(Project& project)
{
    return Query(project, "SELECT count(*) FROM erasures").first<int>().value_or(0);
}

} // namespace pairmark
