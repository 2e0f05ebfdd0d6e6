#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/marks/Cohort.h"
#include "core/store/Ids.h"

/// What goes back to the writers. Those that return a string say in it what
/// happened.
namespace pairmark {

/// What draftMissingFeedback() would send, where to and at what cost.
QString previewFeedback(Project& project, Delivery delivery, Monitor& monitor);
QString draftMissingFeedback(Project& project, const Access& access, Monitor& monitor);

Report feedbackSheetOf(Project& project, const QString& item, Monitor& monitor);

/// For these items or, with none, for all that have a score or a mark. A path that ends in ".pdf"
/// gets one file for printing, and one that ends in ".zip" the archive that Canvas or Moodle takes
/// back. Any other is a folder, for a file each: `suffixes` are "pdf", "html" or both.
QString writeFeedbackSheets(Project& project, const QString& path, const QStringList& items,
                            const QStringList& suffixes, Monitor& monitor);

/// The approved sheets as plain text, for a gradebook's column of comments.
std::map<ItemId, QString> approvedComments(Project& project, const Cohort& cohort);

Report teachersReportOf(Project& project, Monitor& monitor);

Report appealRecordOf(Project& project, const QString& item, Monitor& monitor);

} // namespace pairmark
