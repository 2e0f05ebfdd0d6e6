#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/report/Report.h"
#include "core/store/Ids.h"

/// What goes back to the writers. Those that return a string say in it what
/// happened.
namespace pairmark {

/// What draftMissingFeedback() would send, where to and at what cost.
QString previewFeedback(Project& project, Delivery delivery, Monitor& monitor);
QString draftMissingFeedback(Project& project, const Access& access, Monitor& monitor);

Report feedbackSheetOf(Project& project, const QString& item, Monitor& monitor);

/// A file for each of these items or, with none, for each that has a score or a mark. `suffixes`
/// are "pdf", "html" or both.
QString writeFeedbackSheets(Project& project, const QString& folder, const QStringList& items,
                            const QStringList& suffixes, Monitor& monitor);

Report appealRecordOf(Project& project, const QString& item, Monitor& monitor);

} // namespace pairmark
