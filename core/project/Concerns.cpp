#include "core/project/Concerns.h"

#include "core/project/Query.h"

namespace pairmark {
namespace {

constexpr StoredNames<Concern::Kind, 14> concernKinds{
    {"hidden-text", "addresses-judge", "empty", "scan", "password", "link", "recognised",
     "unreadable", "garbled", "several-files", "several-letters", "duplicate", "near-duplicate",
     "short"}};

} // namespace

QString Concern::keyword() const
{
    return QString::fromLatin1(concernKinds.of(kind));
}

Concerns readConcerns(Project& project)
{
    Concerns all;
    Query query(project, "SELECT item, kind, detail FROM concerns ORDER BY item, rowid");
    while (query.next()) {
        std::vector<Concern>& concerns = all[query.get<ItemId>(0)];
        const Concern concern{concernKinds.parse(query.get<std::string>(1)), query.get<QString>(2)};
        concerns.insert(std::ranges::upper_bound(concerns, concern.kind, {}, &Concern::kind),
                        concern);
    }
    return all;
}

void addConcern(Project& project, ItemId item, const Concern& concern)
{
    Query(project, "INSERT INTO concerns VALUES (?, ?, ?)", item, concernKinds.of(concern.kind),
          concern.detail)
        .run();
}

void clearConcerns(Project& project, ItemId item)
{
    Query(project, "DELETE FROM concerns WHERE item = ?", item).run();
}

void clearConcerns(Project& project, std::initializer_list<Concern::Kind> cleared)
{
    for (const Concern::Kind kind : cleared) {
        Query(project, "DELETE FROM concerns WHERE kind = ?", concernKinds.of(kind)).run();
    }
}

} // namespace pairmark
