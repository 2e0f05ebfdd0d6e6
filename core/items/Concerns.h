#pragma once

#include "core/items/Ids.h"

#include <QString>

#include <functional>
#include <map>
#include <vector>

namespace pairmark {

/// A reason for a person to look at an item before it is judged.
struct Concern {
    /// With what `detail` then holds.
    enum class Kind {
        Hidden,         ///< The text that was withheld.
        AddressesJudge, ///< The words in question.
        Empty,          ///< The file's name, for this and the next four.
        Scan,
        Locked,
        Link,
        Recognised,
        Unreadable,   ///< A sentence that names the file and the cause.
        Garbled,      ///< The words in question.
        SeveralFiles, ///< The names of those that were used.
        Merged,       ///< How many letters it seems to hold.
        Duplicate,    ///< The other item's identifier, for this and the next.
        NearDuplicate,
        Short,         ///< The usual number of words.
        UnreadAttempt, ///< A sentence that names the later file and why it cannot be read.
        Refused,       ///< The provider's cause.
        MissingPart,   ///< The kinds that are judged, and that it lacks.
        MaybeSame,     ///< The identifier of an item that may be the same person's.
        OffTopic,      ///< The judge's reason.
    };

    Kind kind = Kind::Empty;
    QString detail;

    bool operator==(const Concern&) const = default;
};

/// As files and scripts know it.
QString keywordOf(Concern::Kind kind);
Concern::Kind concernKindOf(const QString& keyword);

using Concerns = std::map<ItemId, std::vector<Concern>>;

/// Each item's are in the order of their kinds.
Concerns readConcerns(Project& project);
/// Those that come from the item's own text or files.
std::vector<Concern> readOwnConcerns(Project& project, ItemId item);
/// Whether it follows from the other items, and is worked out again when they change.
bool isAboutPile(Concern::Kind kind);

/// Stores these in place of the item's present ones, apart from any of the kinds that `isKept`
/// picks.
void replaceConcerns(Project& project, ItemId item, std::vector<Concern> concerns,
                     const std::function<bool(Concern::Kind)>& isKept);

} // namespace pairmark
