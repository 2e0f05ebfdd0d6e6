#pragma once

#include "core/store/Changes.h"
#include "core/store/Ids.h"

namespace pairmark {

class Monitor;

/// A lower layer knows nothing of the subjects above it. It declares a kind of part, and works with
/// all the parts of that kind that they have registered, lowest subject first.
template <typename Part>
std::vector<Part>& registered()
{
    static std::vector<Part> parts;
    return parts;
}

/// Only at start-up, before any project is opened.
template <typename Part>
void registerPart(Part part)
{
    registered<Part>().push_back(std::move(part));
}

/// Rows that follow from others. They are updated within any operation that changes those, and are
/// undone with it.
struct Follower {
    Columns inputs;
    void (*update)(Project&) = nullptr;
};

/// The same for rows that are slow to work out, in a table that is outside undo. They are discarded
/// at once, and filled in when the command ends. A reader that finds none works them out for
/// itself.
struct Cache {
    Columns inputs;
    void (*discard)(Project&) = nullptr;
    void (*fill)(Project&, Monitor&) = nullptr; ///< Does nothing unless they are missing.
};

/// Work that waits until a round of answers is in, so that their order of arrival does not matter.
/// A run that is killed leaves it to the next writer.
struct Arrears {
    bool (*exist)(Project&) = nullptr;
    void (*settle)(Project&) = nullptr;
};

/// What comes along when one project borrows from another. The highest subject copies first.
struct Loan {
    void (*copy)(Project& from, Project& to) = nullptr;
};

} // namespace pairmark
