#include "core/project/Items.h"

#include "core/project/Query.h"
#include "core/project/Results.h"

namespace pairmark {

std::vector<Item> readItems(Project& project)
{
    std::vector<Item> items;
    Query query(project, "SELECT id, identifier, name, source, words, text, judged_text "
                         "FROM items ORDER BY id");
    while (query.next()) {
        Item& item = items.emplace_back();
        query.into(item.id, item.identifier, item.name, item.source, item.words, item.text,
                   item.judgedText);
    }
    return items;
}

ItemId addItem(Project& project, const Item& item)
{
    discardFit(project);
    return Query(project,
                 "INSERT INTO items (identifier, name, source, words, text, judged_text) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 item.identifier, item.name, item.source, item.words, item.text, item.judgedText)
        .insert<ItemId>();
}

void updateItem(Project& project, const Item& item)
{
    discardFit(project);
    Query(
        project,
        "UPDATE items SET name = ?, source = ?, words = ?, text = ?, judged_text = ? WHERE id = ?",
        item.name, item.source, item.words, item.text, item.judgedText, item.id)
        .run();
}

int indexOfItem(const std::vector<Item>& items, ItemId id)
{
    const auto found = std::ranges::lower_bound(items, id, {}, &Item::id);
    return found != items.end() && found->id == id ? int(found - items.begin()) : -1;
}

double meanJudgedTextBytes(Project& project)
{
    return Query(project, "SELECT avg(length(CAST(body AS BLOB))) "
                          "FROM items JOIN texts ON texts.id = judged_text")
        .first<double>()
        .value_or(0);
}

} // namespace pairmark
