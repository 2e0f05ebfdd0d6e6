#pragma once

#include "core/items/lms/Submissions.h"

/// Each of these gives an item even if it finds no text, so that nobody drops off the list.
namespace pairmark {

/// Nothing but a sentence if the file is not a kind of document.
Intake readDocumentItem(const SourceFile& file, const ImportOptions& options);
/// Several files are joined in order.
Intake readSubmission(const lms::Submission& submission, const ImportOptions& options);
/// An item for each part that `options.split` makes.
Intake readSplitPdf(const SourceFile& file, const ImportOptions& options, Monitor& monitor);

} // namespace pairmark
