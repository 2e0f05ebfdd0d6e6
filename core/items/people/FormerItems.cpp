#include "core/items/people/FormerItems.h"

#include "core/store/Query.h"

namespace pairmark {
namespace {

/// Only the schema knows every table that may refer to an item.
bool deleteIfUnused(Project& project, ItemId item)
{
    Database& database = project.database();
    database.execute("SAVEPOINT deletion");
    bool isDeleted = true;
    try {

        Query(project, "DELETE FROM item_details WHERE item = ?", item).run();
        Query(project, "DELETE FROM earlier_blindings WHERE item = ?", item).run();
        Query(project, "DELETE FROM items WHERE id = ?", item).run();
    } catch (const Error&) {
        database.execute("ROLLBACK TO deletion");
        isDeleted = false;
    }
    database.execute("RELEASE deletion");
    return isDeleted;
}

} // namespace

void vacate(Project& project, const Item& item)
{
    Query(project, "UPDATE items SET identifier = ?, name = '', is_left_out = 1 WHERE id = ?",
          Tr::tr("%1 (former item %2)").arg(item.identifier).arg(qint64(item.id)), item.id)
        .run();
    Query(project, "DELETE FROM parts WHERE item = ?", item.id).run();
    Query(project, "DELETE FROM concerns WHERE item = ?", item.id).run();
    Query(project, "DELETE FROM distinct_people WHERE ? IN (item, other)", item.id).run();
}

void retire(Project& project, ItemId item, const std::vector<ItemId>& successors)
{
    std::vector<ItemId> formers =
        Query(project, "SELECT former FROM former_items WHERE item = ?", item).all<ItemId>();
    Query(project, "DELETE FROM former_items WHERE item = ?", item).run();
    if (!deleteIfUnused(project, item)) {
        formers.push_back(item);
    }
    for (const ItemId successor : successors) {
        for (const ItemId former : formers) {
            Query(project, "INSERT OR IGNORE INTO former_items VALUES (?, ?)", successor, former)
                .run();
        }
    }
}

bool isFormerItem(Project& project, ItemId item)
{
    return Query(project, "SELECT 1 FROM former_items WHERE former = ?", item).next();
}

std::vector<ItemId> withFormerItems(Project& project, std::vector<ItemId> items)
{
    for (const ItemId item : auto(items)) {
        items.append_range(
            Query(project, "SELECT former FROM former_items WHERE item = ?", item).all<ItemId>());
    }
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
    return items;
}

} // namespace pairmark
