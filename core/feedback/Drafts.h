#pragma once

#include "core/feedback/Feedback.h"
#include "core/feedback/Focus.h"
#include "core/feedback/Inspections.h"
#include "core/marks/Marks.h"

namespace pairmark {

/// Without the drafts that speak of a feature which has left the rubric.
std::map<ItemId, Feedback> feedbackInForce(Project& project, const Results& results);

/// Strengths and next steps.
Feedback draftWithoutLevels(const Inspection& inspection, const Focus& focus);

/// The user's own words for the item. Without any, where the rubric has levels: for each criterion,
/// what the inspection found and the step from the level that the item has now. Otherwise its
/// draft, or else what its scores and the rubric's own words say.
QString feedbackBody(Project& project, const std::map<ItemId, Feedback>& written,
                     const Results& results, const Marks& marks, std::size_t item);

/// Stores the user's words, and with none goes back to having no feedback. Throws if a quotation is
/// not from the item's text, or if another writer is named.
void editFeedback(Project& project, const QString& label, const QString& body);

} // namespace pairmark
