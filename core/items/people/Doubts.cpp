#include "core/items/people/Doubts.h"

#include "core/items/blinding/NameClues.h"
#include "core/items/blinding/Words.h"
#include "core/items/people/PartClues.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {
namespace {

/// Of those who share a clue, so that a common surname does not take quadratic time.
constexpr std::size_t mostSuspects = 20;

struct Suspect {
    const Item* item = nullptr;
    QSet<QString> kinds;
    QStringList strongClues; ///< Full names and e-mail addresses.
    QStringList nameWords;
};

std::vector<Suspect> readSuspects(Project& project, const std::vector<Item>& items)
{
    std::vector<Suspect> suspects;
    for (Query part(
             project,
             "SELECT item, kind, label, writer, email, text NOT NULL FROM parts ORDER BY item");
         part.next();) {
        const Item& item = items.at(indexOfItem(items, part.get<ItemId>(0)));
        if (item.isLeftOut) {
            continue;
        }
        if (suspects.empty() || suspects.back().item != &item) {
            suspects.push_back({&item});
        }
        Suspect& suspect = suspects.back();
        suspect.kinds.insert(part.get<bool>(5) ? part.get<QString>(1) : QString());
        const QString name = item.name.isEmpty() ? part.get<QString>(3) : item.name;
        suspect.strongClues << nameKey(name) << part.get<QString>(4);
        suspect.nameWords += blinding::foldedWords(
            name.isEmpty() ? blinding::withHumpsSpaced(part.get<QString>(2)) : name);
    }
    for (Suspect& suspect : suspects) {
        suspect.kinds.remove({});
        suspect.strongClues.removeAll(QString());
        suspect.strongClues.removeDuplicates();
        suspect.nameWords.removeIf(
            [](const QString& word) { return word.size() < 3 || blinding::isNeverAName(word); });
        suspect.nameWords.removeDuplicates();
    }
    return suspects;
}

class Matcher {
public:
    Matcher(Project& project, Concerns& found)
        : m_project(project)
        , m_found(found)
    {}

    /// Flags it together with the first that has shown one of its clues and `fits`.
    void meet(const Suspect& suspect, const QStringList& clues,
              const std::function<bool(const Suspect&)>& fits)
    {
        for (const QString& clue : clues) {
            std::vector<const Suspect*>& earlier = m_byClue[clue];
            const auto other = std::ranges::find_if(earlier, [&](const Suspect* each) {
                return fits(*each) && !areDistinct(each->item->id, suspect.item->id);
            });
            if (other != earlier.end()) {
                flag(*suspect.item, *(*other)->item);
                flag(*(*other)->item, *suspect.item);
            }
            if (earlier.size() < mostSuspects) {
                earlier.push_back(&suspect);
            }
        }
    }

private:
    bool areDistinct(ItemId earlier, ItemId later) const
    {
        return Query(m_project, "SELECT 1 FROM distinct_people WHERE item = ? AND other = ?",
                     earlier, later)
            .next();
    }

    void flag(const Item& item, const Item& other)
    {
        if (!std::ranges::contains(m_found[item.id], Concern::Kind::MaybeSame, &Concern::kind)) {
            m_found[item.id].push_back({Concern::Kind::MaybeSame, other.identifier});
        }
    }

    Project& m_project;
    Concerns& m_found;
    QHash<QString, std::vector<const Suspect*>> m_byClue;
};

} // namespace

Concerns doubtsAboutPeople(Project& project, const std::vector<Item>& items)
{
    const std::vector<PartKind> kinds = readPartKinds(project);
    const std::vector<Suspect> suspects = readSuspects(project, items);
    Concerns found;
    Matcher namesakes(project, found);
    for (const Suspect& suspect : suspects) {
        namesakes.meet(suspect, suspect.strongClues, [](const Suspect&) { return true; });
    }
    Matcher halves(project, found);
    for (const Suspect& suspect : suspects) {
        QStringList missing;
        for (const auto& [kind, isJudged] : kinds) {
            if (isJudged && !suspect.kinds.contains(kind)) {
                missing.append(kind);
            }
        }
        if (!missing.isEmpty()) {
            found[suspect.item->id].push_back({Concern::Kind::MissingPart, missing.join(u", ")});
        }
        if (!suspect.kinds.contains(letterKind.toString())
            || !suspect.kinds.contains(cvKind.toString())) {
            halves.meet(suspect, suspect.nameWords, [&](const Suspect& other) {
                return !other.kinds.intersects(suspect.kinds);
            });
        }
    }
    return found;
}

void noteDistinctPeople(Project& project, ItemId first, ItemId second)
{
    Query(project, "INSERT OR IGNORE INTO distinct_people VALUES (min(?1, ?2), max(?1, ?2))", first,
          second)
        .run();
}

} // namespace pairmark
