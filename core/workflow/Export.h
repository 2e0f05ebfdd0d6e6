#pragma once

#include "core/base/Monitor.h"
#include "core/project/Ids.h"

namespace pairmark::workflow {

enum class TableKind {
    Scores,
    LongScores,
    Rubric,
    PositionBiases,
    Verdicts,
    Citations,
    Items,
    Failures
};

struct TableChoice {
    TableKind kind = TableKind::Scores;
    QString scale;       ///< An earlier version; by default the one in use.
    bool isLive = false; ///< The live fit, even if there is a scale.
};

/// UTF-8 CSV. The caveats on any scores in it go to the monitor.
QByteArray exportTable(Project& project, const TableChoice& choice, Monitor& monitor);

/// Throws if writing to `path` would destroy a project.
void requireNotAProject(const QString& path, const Project& project);

/// An Excel workbook if the path ends in ".xlsx", and otherwise CSV.
void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor);

} // namespace pairmark::workflow
