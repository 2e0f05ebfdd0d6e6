#pragma once

#include "core/hiring/Selection.h"

namespace pairmark {

/// A folder with the whole record of a hiring, from one frozen scale: scores that are not yet
/// frozen are frozen first. Returns a sentence that says so.
QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor);

} // namespace pairmark
