#pragma once

#include "core/workflow/Export.h"

namespace pairmark::workflow {

struct ShortlistChoice {
    int size = 10;
    QStringList groups; ///< Metadata columns.
};

/// The table has every candidate.
Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor);

/// A folder with the report and the tables behind it. Returns a sentence that says so.
QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor);

/// Cannot be undone; see eraseItems(). Frozen marks stay as they are. Returns a sentence.
QString erase(Project& project, const QStringList& items, Monitor& monitor);

} // namespace pairmark::workflow
