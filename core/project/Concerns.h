#pragma once

#include "core/project/Ids.h"

#include <QString>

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
        Short, ///< The usual number of words.
    };

    Kind kind = Kind::Empty;
    QString detail;

    /// The kind, as files and scripts know it.
    QString keyword() const;
    bool operator==(const Concern&) const = default;
};

using Concerns = std::map<ItemId, std::vector<Concern>>;

/// Each item's are in the order of their kinds.
Concerns readConcerns(Project& project);
void addConcern(Project& project, ItemId item, const Concern& concern);
void clearConcerns(Project& project, ItemId item);
void clearConcerns(Project& project, std::initializer_list<Concern::Kind> cleared);

} // namespace pairmark
