#pragma once

#include "core/items/Ids.h"

#include <QString>

#include <functional>

namespace pairmark {

struct Note {
    QString text;
    ItemId about{};         ///< None for the words of the rubric.
    bool isPrivate = false; ///< Whether it is the user's note to themselves.
};

/// A column of prose that may name somebody.
struct NoteColumn {
    const char* select = nullptr; ///< Of each row's id, and then a Note's fields.
    const char* update = nullptr; ///< Takes the new text, and the id.
};

/// Passes the prose in every registered column through `rewrite`.
void rewriteNotes(Project& project, const std::function<QString(const Note&)>& rewrite);

} // namespace pairmark
