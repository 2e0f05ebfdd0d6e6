#pragma once

#include "core/feedback/Feedback.h"
#include "core/judge/Pipeline.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// Passages: TASK, STRONGEST, WEAKEST, TEXT. No other item has any part in the request.
Prompt feedbackPrompt();

/// Without the drafts that speak of a feature which has left the rubric.
std::map<ItemId, Feedback> feedbackInForce(Project& project, const Results& results);

/// The items that have a text and scores, and no feedback yet.
std::vector<std::size_t> itemsToDraft(Project& project, const Results& results);

/// Has the judge write feedback for these items. A quotation that is not in the item's text is left
/// out, and so is a point that names another writer. If any answer is missing, this throws after it
/// has stored the others. Returns how many were drafted.
qsizetype draftFeedback(const Pipeline& pipeline, const QString& task, const Results& results,
                        const std::vector<std::size_t>& items);

/// The item's feedback or, if it has none, what its scores and the rubric's own words say.
QString feedbackBody(const std::map<ItemId, Feedback>& written, const Results& results,
                     std::size_t item);

/// Stores the user's words, and with none goes back to having no feedback. Throws if a quotation is
/// not from the item's text, or if another writer is named.
void editFeedback(Project& project, const QString& label, const QString& body);

} // namespace pairmark
