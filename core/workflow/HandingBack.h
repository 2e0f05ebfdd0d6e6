#pragma once

#include "core/results/gradebook/Gradebook.h"
#include "core/workflow/Access.h"
#include "core/workflow/Marking.h"

/// What goes back to the writers and the school. Those that return a string say in it what
/// happened.
namespace pairmark::workflow {

/// What draftMissingFeedback() would send, where to and at what cost.
QString previewFeedback(Project& project, Delivery delivery, Monitor& monitor);
QString draftMissingFeedback(Project& project, const Access& access, Monitor& monitor);

Report feedbackSheetOf(Project& project, const QString& item, Monitor& monitor);

/// A file for each of these items or, with none, for each that has a score or a mark. `suffixes`
/// are "pdf", "html" or both.
QString writeFeedbackSheets(Project& project, const QString& folder, const QStringList& items,
                            const QStringList& suffixes, Monitor& monitor);

Report appealRecordOf(Project& project, const QString& item, Monitor& monitor);

FilledGradebook previewGradebook(Project& project, const QString& path,
                                 const GradebookOptions& options, Monitor& monitor);
/// Refuses to write over the gradebook that it was filled in from.
QString saveGradebook(const FilledGradebook& filled, const QString& original, const QString& path,
                      const Project& project);

} // namespace pairmark::workflow
