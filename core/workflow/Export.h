#pragma once

#include "core/base/Monitor.h"
#include "core/project/Ids.h"

namespace pairmark::workflow {

enum class TableKind { Scores, LongScores, Rubric, Verdicts, Items };

/// UTF-8 CSV. The caveats on any scores in it go to the monitor.
QByteArray exportTable(Project& project, TableKind kind, Monitor& monitor);

void exportTableTo(const QString& path, Project& project, TableKind kind, Monitor& monitor);

} // namespace pairmark::workflow
