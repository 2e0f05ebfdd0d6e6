#include "core/items/Subject.h"

#include "core/base/Tr.h"
#include "core/items/Items.h"
#include "core/items/Notes.h"
#include "core/items/Screening.h"
#include "core/items/people/OldBlindings.h"
#include "core/items/people/Parts.h"
#include "core/store/Erasure.h"
#include "core/store/Exports.h"
#include "core/store/Parts.h"
#include "core/store/Texts.h"

namespace pairmark {

namespace {

constexpr const char* findErased = R"(
    -- Every version of their texts, unless somebody else handed in the same.
    INSERT INTO erased_texts SELECT text FROM item_texts WHERE item IN erased_items
    EXCEPT SELECT text FROM item_texts WHERE item NOT IN erased_items)";

constexpr const char* removeErased = R"(
    DELETE FROM preferences WHERE preferred IN erased_items OR rejected IN erased_items;
    DELETE FROM concerns WHERE item IN erased_items;
    DELETE FROM stand_ins WHERE item IN erased_items OR stand_in IN erased_items;
    DELETE FROM earlier_blindings WHERE item IN erased_items;
    DELETE FROM parts WHERE item IN erased_items;
    DELETE FROM former_items WHERE item IN erased_items OR former IN erased_items;
    DELETE FROM distinct_people WHERE item IN erased_items OR other IN erased_items;
    DELETE FROM item_details WHERE item IN erased_items;
    DELETE FROM item_texts WHERE item IN erased_items;
    DELETE FROM items WHERE id IN erased_items;
    INSERT INTO erasures (id) SELECT NULL FROM erased_items;

    INSERT INTO used_texts SELECT text FROM item_texts
    UNION SELECT context FROM preferences UNION SELECT first_blinding FROM item_details)";

QString statusOf(const Item& item)
{
    if (item.isLeftOut) {
        return u"left out"_s;
    }
    if (std::ranges::contains(item.flags, Concern::Kind::MissingPart)) {
        return u"missing part"_s;
    }
    return item.text ? u"ready"_s : u"no text"_s;
}

void writeItems(Project& project, TableWriter& table)
{
    const std::vector<Item> all = readItems(project);
    std::vector<Metadata> metadata;
    QStringList columns;
    for (const Item& item : all) {
        for (const auto& [name, value] :
             metadata.emplace_back(readDetails(project, item.id).metadata)) {
            if (!columns.contains(name, Qt::CaseInsensitive)) {
                columns.append(name);
            }
        }
    }
    QStringList header = u"item,name,status,words,text,flags"_s.split(u',');
    const std::vector<PartKind> kinds = readPartKinds(project);
    for (const PartKind& each : kinds) {
        header.append(each.kind + u" (part)"_s);
    }
    for (const QString& name : std::as_const(columns)) {
        header.append(header.contains(name, Qt::CaseInsensitive) ? name + u" (imported)"_s : name);
    }
    table.texts(header).endRow();

    for (auto own = metadata.begin(); const Item& item : all) {

        table.text(item.identifier).text(item.name).text(statusOf(item)).count(item.words);
        table.text(item.text ? readText(project, *item.text) : QString()).text(keywordsOf(item));
        const ItemParts parts = kinds.empty() ? ItemParts() : readParts(project, item.id);
        for (const PartKind& each : kinds) {
            table.text(judgedTextOf(parts, {{each.kind}}));
        }
        for (const QString& name : std::as_const(columns)) {
            const auto entry = std::ranges::find_if(*own, [&](const auto& each) {
                return each.first.compare(name, Qt::CaseInsensitive) == 0;
            });
            table.text(entry == own->end() ? QString() : entry->second);
        }
        table.endRow();
        ++own;
    }
}

} // namespace

void registerItems()
{
    registerPart(Follower{{"items.id", "items.text", "items.blinded_text", "items.is_left_out",
                           "item_details.fingerprint", "earlier_blindings", "preferences",
                           "items.name", "parts", "part_kinds", "distinct_people"},
                          screenPile});
    registerPart(ErasurePart{
        .find = findErased,
        .remove = removeErased,
        .cleared = {"items.identifier", "items.name", "items.source", "item_details.metadata",
                    "item_details.fingerprint", "concerns.kind", "concerns.detail", "parts.kind",
                    "parts.label", "parts.source", "parts.writer", "parts.email", "parts.concerns"},
        .kept = {"erasures.erased_at", "erased_traces.digest", "part_kinds.kind",
                 "file_encodings.digest", "file_encodings.encoding"}});
    registerPart(NoteColumn{"SELECT id, detail, item, 0 FROM concerns",
                            "UPDATE concerns SET detail = ? WHERE id = ?"});
    registerPart(Arrears{hasUncheckedBlindings, checkOldBlindings});
    registerPart(PlainTable{u"items"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "&Items…"), writeItems});
}

} // namespace pairmark
