#include "core/project/Items.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/project/Features.h"
#include "core/project/Query.h"
#include "core/project/Results.h"

#include <ranges>

namespace pairmark {

std::vector<Item> readItems(Project& project)
{
    std::vector<Item> items;
    Query query(project,
                "SELECT id, identifier, name, source, words, text, blinded_text, is_left_out "
                "FROM items ORDER BY id");
    while (query.next()) {
        Item& item = items.emplace_back();
        query.into(item.id, item.identifier, item.name, item.source, item.words, item.text,
                   item.blindedText, item.isLeftOut);
    }
    return items;
}

ItemCounts countItems(Project& project)
{
    ItemCounts counts;
    Query query(
        project,
        R"(SELECT count(*), count(judged_text), count(judged_text) FILTER (WHERE NOT EXISTS (
        SELECT 1 FROM placements AS p WHERE item = items.id AND (p.text IS NULL OR p.text = items.text)
        AND scale = (SELECT max(id) FROM scales))) FROM items)");
    if (query.next()) {
        query.into(counts.all, counts.judged, counts.late);
    }
    return counts;
}

ItemId addItem(Project& project, const Item& item)
{
    discardFit(project);
    return Query(project, "INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", item.identifier,
                 item.name, item.source, item.words, item.text, item.blindedText, item.isLeftOut)
        .insert<ItemId>();
}

void updateItem(Project& project, const Item& item)
{
    discardFit(project);
    Query(project,
          "UPDATE items SET name = ?, source = ?, words = ?, text = ?, blinded_text = ?, "
          "is_left_out = ? WHERE id = ?",
          item.name, item.source, item.words, item.text, item.blindedText, item.isLeftOut, item.id)
        .run();
}

ItemDetails readDetails(Project& project, ItemId item)
{
    ItemDetails details;
    Query query(project,
                "SELECT metadata, fingerprint, attempt, is_blind, is_named_by_user FROM "
                "item_details WHERE item = ?",
                item);
    QByteArray metadata;
    if (query.next()) {
        query.into(metadata, details.fingerprint, details.attempt, details.isBlind,
                   details.isNamedByUser);
    }
    for (const Json& entry : parseJson(metadata).value_or(Json())) {
        details.metadata.emplace_back(stringAt(entry, "/0"), stringAt(entry, "/1"));
    }
    return details;
}

void storeDetails(Project& project, ItemId item, const ItemDetails& details)
{
    Json metadata = Json::array();
    for (const auto& [name, value] : details.metadata) {
        metadata.push_back(Json::array({name, value}));
    }
    Query(project, "INSERT OR REPLACE INTO item_details VALUES (?, ?, ?, ?, ?, ?)", item,
          metadata.dump(), details.fingerprint, details.attempt, details.isBlind,
          details.isNamedByUser)
        .run();
}

std::optional<QString> valueIn(const Metadata& metadata, const QString& name)
{
    const auto found = std::ranges::find(metadata, foldedName(name),
                                         [](const auto& entry) { return foldedName(entry.first); });
    return found == metadata.end() ? std::nullopt : std::optional(found->second);
}

QStringList readMetadataNames(Project& project)
{
    return Query(project, "SELECT DISTINCT value ->> 0 FROM item_details, json_each(metadata)")
               .all<QString>()
           | std::ranges::to<QStringList>();
}

void requireMetadata(Project& project, const QStringList& names)
{
    const QStringList known = names.isEmpty() ? names : readMetadataNames(project);
    for (const QString& name : names) {
        if (!std::ranges::contains(known, foldedName(name), foldedName)) {
            throw inputError(
                known.isEmpty()
                    ? Tr::tr("The items have no column “%1”; attach a table that has it.").arg(name)
                    : Tr::tr("The items have no column “%1”; they have %2.")
                          .arg(name, quotedList(known)));
        }
    }
}

std::vector<QByteArray> readFingerprints(Project& project)
{
    return Query(project, "SELECT fingerprint FROM items LEFT JOIN item_details ON item = id "
                          "WHERE judged_text IS NOT NULL ORDER BY id")
        .all<QByteArray>();
}

int indexOfItem(const std::vector<Item>& items, ItemId id)
{
    const auto found = std::ranges::lower_bound(items, id, {}, &Item::id);
    return found != items.end() && found->id == id ? int(found - items.begin()) : -1;
}

std::size_t findItem(const std::vector<Item>& items, const QString& label)
{
    auto found = std::ranges::find(items, label, &Item::identifier);
    if (found == items.end() && std::ranges::count(items, label, &Item::name) == 1) {
        found = std::ranges::find(items, label, &Item::name);
    }
    if (found == items.end()) {
        throw inputError(
            Tr::tr("“%1” is not the identifier of an item, nor the name of just one.").arg(label));
    }
    return std::size_t(found - items.begin());
}

double meanJudgedTextBytes(Project& project)
{
    return Query(project, "SELECT avg(length(CAST(body AS BLOB))) "
                          "FROM items JOIN texts ON texts.id = judged_text")
        .first<double>()
        .value_or(0);
}

} // namespace pairmark
