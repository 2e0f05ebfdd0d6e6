#pragma once

#include "core/project/Items.h"

#include <map>

namespace pairmark {

/// What a writer is told about their text.
struct Feedback {
    /// A line that starts with "# " is a heading, and one that starts with "> " a quotation.
    QString body;
    bool isEdited = false; ///< Whether these are the user's words, which no draft replaces.
};

/// Of the items' present texts.
std::map<ItemId, Feedback> readFeedback(Project& project);
/// An empty body removes it.
void storeFeedback(Project& project, const Item& item, const Feedback& feedback);

} // namespace pairmark
