#pragma once

#include "core/base/Monitor.h"
#include "core/items/Items.h"

namespace pairmark {

/// Reads a table of verdicts, or JSON Lines of open comparisons, and returns a sentence that says
/// what changed. No verdict counts twice: the same table again changes nothing, and a changed file
/// replaces its earlier version. The project is created only once there is something to put in it.
QString importVerdicts(const QString& projectPath, const QString& path, const QString& encoding,
                       Monitor& monitor);

/// For a TextWatcher. Imported verdicts name no text, and must not pass to the item's next.
void tieVerdictsToText(Project& project, const Item& stored, bool isReplacing);

} // namespace pairmark
