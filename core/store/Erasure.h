#pragma once

#include "core/store/Changes.h"
#include "core/store/Ids.h"

namespace pairmark {

/// One subject's share in erasing people. Its SQL can read the temporary table erased_items, and
/// any that a lower subject's `find` has made.
struct ErasurePart {
    /// Runs first, lowest subject first. It may add to erased_texts.
    const char* find = "";
    /// Then this, highest first. It adds the texts that the subject still needs to used_texts.
    const char* remove = "";

    // A test fails for any column of text or bytes that is in neither list.
    Columns cleared; ///< Whatever is about the person goes, or loses their name.
    Columns kept;    ///< The project's own words and numbers, which are about nobody.
};

/// Runs every registered part, and then deletes the texts that none of them needs.
void eraseEverywhere(Project& project, const std::vector<qint64>& items);

/// Rewrites the file, so that nothing deleted lingers in its unused space. Not inside a
/// transaction.
void compact(Project& project);

/// The part for the store's own tables.
void registerStore();

} // namespace pairmark
