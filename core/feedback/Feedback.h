#pragma once

#include "core/items/Items.h"
#include "core/rubric/Ids.h"

#include <map>

namespace pairmark {

/// What a writer is told about their text.
struct Feedback {
    /// A line that starts with "# " is a heading, and one that starts with "> " a quotation.
    QString body;
    bool isEdited = false; ///< Whether these are the user's words, which no draft replaces.
    std::vector<FeatureId> features; ///< Those that a draft is about.
    QString madeAt;                  ///< ISO 8601, in UTC.
};

/// Of the items' present texts.
std::map<ItemId, Feedback> readFeedback(Project& project);
/// The user's own words that are no longer in force, oldest first.
std::vector<Feedback> readEarlierFeedback(Project& project, ItemId item);

/// An empty body leaves the item without. The user's earlier words are kept.
void storeFeedback(Project& project, const Item& item, const Feedback& feedback);

} // namespace pairmark
