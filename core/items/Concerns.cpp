#include "core/items/Concerns.h"

#include "core/items/Refusals.h"
#include "core/store/Query.h"

namespace pairmark {
namespace {

constexpr StoredNames<Concern::Kind, 19> concernKinds{
    {"hidden-text", "addresses-judge", "empty", "scan", "password", "link", "recognised",
     "unreadable", "garbled", "several-files", "several-letters", "duplicate", "near-duplicate",
     "short", "unread-attempt", "refused", "missing-part", "maybe-same", "off-topic"}};

} // namespace

QString keywordOf(Concern::Kind kind)
{
    return QString::fromLatin1(concernKinds.of(kind));
}

Concern::Kind concernKindOf(const QString& keyword)
{
    return concernKinds.parse(keyword.toStdString());
}

Concerns readConcerns(Project& project)
{
    Concerns all;
    Query query(project, "SELECT item, kind, detail FROM concerns ORDER BY item, id");
    while (query.next()) {
        std::vector<Concern>& concerns = all[query.get<ItemId>(0)];
        const Concern concern{concernKinds.parse(query.get<std::string>(1)), query.get<QString>(2)};
        concerns.insert(std::ranges::upper_bound(concerns, concern.kind, {}, &Concern::kind),
                        concern);
    }
    for (const auto& [item, cause] : readRefusedItems(project)) {
        all[item].push_back({Concern::Kind::Refused, cause});
    }
    return all;
}

std::vector<Concern> readOwnConcerns(Project& project, ItemId item)
{
    std::vector<Concern> concerns;
    for (Query query(project, "SELECT kind, detail FROM concerns WHERE item = ? ORDER BY id", item);
         query.next();) {
        concerns.push_back({concernKinds.parse(query.get<std::string>(0)), query.get<QString>(1)});
    }
    std::erase_if(concerns, [](const Concern& concern) {
        return isAboutPile(concern.kind) || concern.kind == Concern::Kind::OffTopic;
    });
    return concerns;
}

bool isAboutPile(Concern::Kind kind)
{
    using enum Concern::Kind;
    return std::ranges::contains(
        std::array{Short, Duplicate, NearDuplicate, MissingPart, MaybeSame}, kind);
}

void replaceConcerns(Project& project, ItemId item, std::vector<Concern> concerns,
                     const std::function<bool(Concern::Kind)>& isKept)
{
    std::vector<qint64> outdated;
    for (Query query(project, "SELECT id, kind, detail FROM concerns WHERE item = ?", item);
         query.next();) {
        const Concern stored{concernKinds.parse(query.get<std::string>(1)), query.get<QString>(2)};
        if (std::erase(concerns, stored) == 0 && !isKept(stored.kind)) {
            outdated.push_back(query.get<qint64>(0));
        }
    }
    for (const qint64 id : outdated) {
        Query(project, "DELETE FROM concerns WHERE id = ?", id).run();
    }
    for (const auto& [kind, detail] : concerns) {
        Query(project, "INSERT INTO concerns VALUES (NULL, ?, ?, ?)", item, concernKinds.of(kind),
              detail)
            .run();
    }
}

} // namespace pairmark
