#include "core/items/StandIns.h"

#include "core/items/Items.h"
#include "core/items/Preferences.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <QHash>

#include <map>
#include <unordered_set>

namespace pairmark {
namespace {

using StandIns = std::map<std::pair<ItemId, TextId>, ItemId>;
using TextsByItem = std::unordered_map<ItemId, std::vector<TextId>>;

TextsByItem textsByItem(Query&& query)
{
    TextsByItem texts;
    while (query.next()) {
        texts[query.get<ItemId>(0)].push_back(query.get<TextId>(1));
    }
    return texts;
}

/// For each text that differs from an earlier one in white space only, that one. A copy that has
/// been through another program is often wrapped differently.
std::unordered_map<TextId, TextId> readRewrapped(Project& project)
{
    Query alike(project, R"(
        SELECT DISTINCT text FROM items JOIN item_details ON item = id
        WHERE (words, fingerprint) IN (SELECT words, fingerprint FROM items JOIN item_details ON item = id
                                       GROUP BY 1, 2 HAVING min(text) != max(text))
          AND text NOT NULL ORDER BY text)");
    QHash<QString, TextId> firstWith;
    std::unordered_map<TextId, TextId> originals;
    for (const TextId text : alike.all<TextId>()) {
        TextId& first = firstWith[readText(project, text).simplified()];
        originals[text] = first = first == TextId{} ? text : first;
    }
    return originals;
}

/// Items are twins if their texts were the same on import, or are the same to the judge.
std::unordered_map<ItemId, ItemId> firstTwins(Project& project, std::vector<Item> items,
                                              TextsByItem& blindings)
{
    const std::unordered_map<TextId, TextId> rewrapped = readRewrapped(project);
    std::ranges::stable_partition(items, [](const Item& item) { return !item.isLeftOut; });
    std::unordered_map<TextId, ItemId> firstWith;
    std::unordered_map<ItemId, ItemId> firsts;
    for (const Item& item : items) {
        std::vector<TextId> texts = blindings[item.id];
        const auto original = rewrapped.find(item.text.value_or(TextId{}));
        texts.push_back(original == rewrapped.end() ? item.text.value_or(TextId{})
                                                    : original->second);
        const auto shared =
            std::ranges::find_if(texts, [&](TextId text) { return firstWith.contains(text); });
        if (shared != texts.end() || !item.isLeftOut) {
            const ItemId first = firsts[item.id] =
                shared == texts.end() ? item.id : firstWith[*shared];
            std::ranges::for_each(texts, [&](TextId text) { firstWith.try_emplace(text, first); });
        }
    }
    return firsts;
}

StandIns workOutStandIns(Project& project)
{
    std::unordered_set<ItemId> paired;
    for (const Preference& pair : readPreferences(project)) {
        paired.insert({pair.preferred, pair.rejected});
    }
    StandIns standIns;
    TextsByItem blindings = textsByItem({project, "SELECT item, text FROM earlier_blindings"});
    std::vector<Item> items;
    for (const Item& item : readItems(project)) {
        if (paired.contains(item.id) && !item.isLeftOut) {
            std::ranges::for_each(blindings[item.id],
                                  [&](TextId text) { standIns[{item.id, text}] = item.id; });
        } else if (item.blindedText && !paired.contains(item.id)) {
            blindings[item.id].push_back(*item.blindedText);
            items.push_back(item);
        }
    }

    std::unordered_map<TextId, ItemId> firstWith;
    for (const auto& [item, first] : firstTwins(project, items, blindings)) {
        std::ranges::for_each(blindings[item], [&](TextId text) { firstWith[text] = first; });
        if (item != first) {
            standIns[{item, TextId{}}] = first;
        }
    }
    TextsByItem everHad = textsByItem({project, "SELECT item, text FROM item_texts"});
    for (const Item& item : items) {
        for (const TextId text : everHad[item.id]) {
            const auto first = firstWith.find(text);
            if (first != firstWith.end()
                && (first->second != item.id || text != item.blindedText)) {
                standIns[{item.id, text}] = first->second;
            }
        }
    }
    return standIns;
}

} // namespace

void keepBlinding(Project& project, ItemId item)
{
    Query(project,
          "INSERT OR IGNORE INTO earlier_blindings SELECT id, blinded_text FROM items WHERE id = ?",
          item)
        .run();
}

void forgetBlindings(Project& project, ItemId item)
{
    Query(project, "DELETE FROM earlier_blindings WHERE item = ?", item).run();
}

void updateStandIns(Project& project)
{
    StandIns missing = workOutStandIns(project);
    std::vector<StandIns::key_type> outdated;
    for (Query query(project, "SELECT item, text, stand_in FROM stand_ins"); query.next();) {
        const std::pair key(query.get<ItemId>(0), query.get<TextId>(1));
        if (const auto found = missing.find(key);
            found != missing.end() && found->second == query.get<ItemId>(2)) {
            missing.erase(found);
        } else {
            outdated.push_back(key);
        }
    }
    for (const auto& [item, text] : outdated) {
        Query(project, "DELETE FROM stand_ins WHERE item = ? AND text = ?", item, text).run();
    }
    for (const auto& [key, standIn] : missing) {
        Query(project, "INSERT INTO stand_ins VALUES (?, ?, ?)", key.first, key.second, standIn)
            .run();
    }
}

std::unordered_map<TextId, ItemId> readStandIns(Project& project)
{
    std::unordered_map<TextId, ItemId> standIns;
    for (Query query(project, "SELECT text, stand_in FROM stand_ins WHERE text != 0 UNION ALL "
                              "SELECT text, id FROM judged_items");
         query.next();) {
        standIns.try_emplace(query.get<TextId>(0), query.get<ItemId>(1));
    }
    return standIns;
}

} // namespace pairmark
