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
        project.database().execute(readFile(u":/erase.sql"_s).constData());
        discardFit(project);
    });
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
