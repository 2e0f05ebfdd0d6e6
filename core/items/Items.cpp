#include "core/items/Items.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/store/Query.h"

#include <ranges>
#include <set>

namespace pairmark {

std::vector<Item> readItems(Project& project)
{
    std::vector<Item> items;
    Query query(project, R"(
        SELECT id, identifier, name, source, words, items.text, blinded_text, is_left_out, is_numbered,
               iif(is_left_out, NULL, nullif(stand_in, id))
        FROM items LEFT JOIN stand_ins AS s ON s.item = id AND s.text = blinded_text ORDER BY id)");
    while (query.next()) {
        Item& item = items.emplace_back();
        query.into(item.id, item.identifier, item.name, item.source, item.words, item.text,
                   item.blindedText, item.isLeftOut, item.isNumbered, item.twinOf);
    }
    for (const auto& [id, concerns] : readConcerns(project)) {
        if (const int index = indexOfItem(items, id); index >= 0) {
            std::vector<Concern::Kind>& flags = items[index].flags;
            flags.assign_range(concerns | std::views::transform(&Concern::kind));
            flags.erase(std::ranges::unique(flags).begin(), flags.end());
        }
    }
    for (Item& item : items) {
        if (item.twinOf && items.at(indexOfItem(items, *item.twinOf)).isRefused()) {
            item.flags.push_back(Concern::Kind::Refused);
        }
    }
    return items;
}

ItemCounts countItems(Project& project)
{
    ItemCounts counts;
    Query query(project, R"(SELECT (SELECT count(*) FROM items), count(*), total(NOT is_blind)
                            FROM judged_items LEFT JOIN item_details ON item = id)");
    if (query.next()) {
        query.into(counts.all, counts.judged, counts.unblinded);
    }
    return counts;
}

ItemId addItem(Project& project, const Item& item)
{
    return Query(project, "INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
                 item.identifier, item.name, item.source, item.words, item.text, item.blindedText,
                 item.isLeftOut, item.isNumbered)
        .insert<ItemId>();
}

void updateItem(Project& project, const Item& item)
{
    Query(project, R"(
        UPDATE items SET name = ?1, source = ?2, words = ?3, text = ?4, blinded_text = ?5, is_left_out = ?6,
            is_numbered = ?7, awaited_text = iif(source = '' AND text IS NULL, ?4, awaited_text)
        WHERE id = ?8)",
          item.name, item.source, item.words, item.text, item.blindedText, item.isLeftOut,
          item.isNumbered, item.id)
        .run();
}

QHash<QByteArray, QString> readFileEncodings(Project& project)
{
    QHash<QByteArray, QString> encodings;
    for (Query query(project, "SELECT digest, encoding FROM file_encodings"); query.next();) {
        encodings.insert(query.get<QByteArray>(0), query.get<QString>(1));
    }
    return encodings;
}

void storeFileEncoding(Project& project, const QByteArray& digest, const QString& encoding)
{
    Query(project, "INSERT OR REPLACE INTO file_encodings VALUES (?, ?)", digest, encoding).run();
}

std::vector<ItemId> readNamedByUser(Project& project)
{
    return Query(project, "SELECT item FROM item_details WHERE is_named_by_user").all<ItemId>();
}

ItemDetails readDetails(Project& project, ItemId item)
{
    ItemDetails details;
    Query query(project,
                "SELECT metadata, fingerprint, attempt, is_blind, is_named_by_user, "
                "first_blinding, old_blinding FROM "
                "item_details WHERE item = ?",
                item);
    QByteArray metadata;
    if (query.next()) {
        query.into(metadata, details.fingerprint, details.attempt, details.isBlind,
                   details.isNamedByUser, details.firstBlinding, details.oldBlinding);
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
    Query(project, "INSERT OR REPLACE INTO item_details VALUES (?, ?, ?, ?, ?, ?, ?, ?)", item,
          metadata.dump(), details.fingerprint, details.attempt, details.isBlind,
          details.isNamedByUser, details.firstBlinding, details.oldBlinding)
        .run();
}

std::optional<QString> valueIn(const Metadata& metadata, const QString& name)
{
    const auto found = std::ranges::find(metadata, foldedName(name),
                                         [](const auto& entry) { return foldedName(entry.first); });
    return found == metadata.end() ? std::nullopt : std::optional(found->second);
}

void addMissing(Metadata& metadata, const Metadata& others)
{
    for (const auto& entry : others) {
        if (!valueIn(metadata, entry.first)) {
            metadata.push_back(entry);
        }
    }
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
    return Query(project, "SELECT fingerprint FROM judged_items LEFT JOIN item_details ON item = "
                          "id ORDER BY id")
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

std::optional<TextId> readJudgedText(Project& project, ItemId id)
{
    return Query(project, "SELECT text FROM judged_items WHERE id = ?", id).first<TextId>();
}

std::vector<std::size_t> findItems(const std::vector<Item>& items, const QStringList& labels)
{
    QHash<QString, std::size_t> byIdentifier;
    for (const auto& [index, item] : std::views::enumerate(items)) {
        byIdentifier.insert(item.identifier, index);
    }
    std::set<std::size_t> found;
    for (const QString& label : labels) {
        found.insert(byIdentifier.contains(label) ? byIdentifier[label] : findItem(items, label));
    }
    return {std::from_range, found};
}

void noteTextOf(Project& project, ItemId item, TextId text)
{
    Query(project, "INSERT OR IGNORE INTO item_texts VALUES (?, ?)", item, text).run();
}

double meanJudgedTextBytes(Project& project)
{
    return Query(project, "SELECT avg(length(CAST(body AS BLOB))) "
                          "FROM judged_items JOIN texts ON texts.id = text")
        .first<double>()
        .value_or(0);
}

Item readItem(Project& project, const QString& label)
{
    std::vector<Item> items = readItems(project);
    return std::move(items[findItem(items, label)]);
}

QString keywordsOf(const Item& item)
{
    return (item.flags | std::views::transform(keywordOf) | std::ranges::to<QStringList>())
        .join(u' ');
}

} // namespace pairmark
