#pragma once

#include "core/base/Monitor.h"
#include "core/store/Exports.h"

namespace pairmark {

struct ShortlistChoice {
    int size = 10;
    QStringList groups; ///< Metadata columns.
};

/// The table has every candidate.
Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor);

/// A folder with the report and the tables behind it. Returns a sentence that says so.
QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor);

} // namespace pairmark
