#pragma once

#include "core/base/Monitor.h"
#include "core/store/Ids.h"

namespace pairmark::workflow {

/// Removes the items for good: their names, details, marks and scores, every version of their
/// texts, and every request and answer that held one, or a citation about one. What those cost
/// stays on record, and other items' frozen scores and marks stay as they are. A text that another
/// item has too stays. Returns a sentence.
QString erase(Project& project, const QStringList& items, Monitor& monitor);

} // namespace pairmark::workflow
