#pragma once

#include "core/items/people/Parts.h"

namespace pairmark {

/// Adds what has just come to the parts that a person has.
class PartMerger {
public:
    PartMerger(ItemParts stored, bool replace);

    /// A second copy is dropped. Other words for a stored part take its place only if they are its
    /// own file's or a later attempt, or if the user chose to replace; else they are flagged.
    void add(const Part& part, bool isLaterAttempt);

    ItemParts parts() && { return std::move(m_parts); }

private:
    ItemParts m_parts;
    std::ptrdiff_t m_stored; ///< How many of the first are the project's.
    bool m_replace;
};

} // namespace pairmark
