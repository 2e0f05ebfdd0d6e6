#include "core/items/people/Parts.h"

#include "core/base/Json.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {

std::vector<PartKind> readPartKinds(Project& project)
{
    std::vector<PartKind> kinds;
    for (Query query(project, "SELECT kind, is_judged FROM part_kinds ORDER BY id");
         query.next();) {
        kinds.push_back({query.get<QString>(0), query.get<bool>(1)});
    }
    std::ranges::stable_partition(kinds,
                                  [](const PartKind& each) { return each.kind == letterKind; });
    return kinds;
}

void storePartKind(Project& project, const PartKind& kind)
{
    Query(project,
          "INSERT INTO part_kinds VALUES (NULL, ?1, ?2) ON CONFLICT DO UPDATE SET is_judged = ?2",
          kind.kind, kind.isJudged)
        .run();
}

QString partName(const QString& kind)
{
    if (kind == letterKind) {
        return Tr::tr("Letter", "part of an application");
    }
    return kind == otherKind ? Tr::tr("Other", "part of an application") : kind;
}

ItemParts readParts(Project& project, ItemId item)
{
    ItemParts parts;
    Query query(
        project,
        "SELECT kind, label, source, writer, email, text, concerns FROM parts WHERE item = ? "
        "ORDER BY position",
        item);
    while (query.next()) {
        Part& part = parts.emplace_back();
        std::optional<TextId> text;
        QByteArray concerns;
        query.into(part.kind, part.label, part.source, part.writer, part.email, text, concerns);
        part.text = text ? readText(project, *text) : QString();
        for (const Json& each : parseJson(concerns).value_or(Json())) {
            part.concerns.push_back({concernKindOf(stringAt(each, "/0")), stringAt(each, "/1")});
        }
    }
    return parts;
}

void storeParts(Project& project, ItemId item, const ItemParts& parts)
{
    if (readParts(project, item) == parts) {
        return;
    }
    Query(project, "DELETE FROM parts WHERE item = ?", item).run();
    for (const auto& [position, part] : std::views::enumerate(parts)) {
        Json concerns = Json::array();
        for (const auto& [kind, detail] : part.concerns) {
            concerns.push_back(Json::array({keywordOf(kind), detail}));
        }
        Query(project, "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", item, position,
              part.kind, part.label, part.source, part.writer, part.email,
              part.text.isEmpty() ? std::nullopt : std::optional(storeText(project, part.text)),
              concerns.dump())
            .run();
    }
}

PartOutlines readPartOutlines(Project& project)
{
    PartOutlines outlines;
    for (Query query(project, "SELECT item, kind, label, text FROM parts ORDER BY item, position");
         query.next();) {
        outlines[query.get<ItemId>(0)].push_back(
            {query.get<QString>(1), query.get<QString>(2), query.get<std::optional<TextId>>(3)});
    }
    return outlines;
}

QString judgedTextOf(const ItemParts& parts, const std::vector<PartKind>& kinds)
{
    std::vector<const Part*> judged;
    for (const auto& [kind, isJudged] : kinds) {
        for (const Part& part : parts) {
            if (isJudged && part.kind == kind && !part.text.isEmpty()) {
                judged.push_back(&part);
            }
        }
    }
    if (judged.size() == 1) {
        return judged.front()->text;
    }
    QStringList sections;
    for (const Part* part : judged) {
        sections.append(u"[%1]\n\n%2"_s.arg(part->kind, part->text));
    }
    return sections.join(u"\n\n");
}

QString blindedTextOf(ItemParts parts, const std::vector<PartKind>& kinds, const Writer& writer)
{
    for (Part& part : parts) {
        // Only what is stored, so that choosing a part again gives the text that was paid for.
        part.text = blinded(part.text, {.name = writer.name.isEmpty() ? part.writer : writer.name,
                                        .id = part.label,
                                        .labels = {part.label, part.writer}});
    }
    return judgedTextOf(parts, kinds);
}

} // namespace pairmark
