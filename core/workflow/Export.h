#pragma once

#include "core/base/Monitor.h"
#include "core/base/TableWriter.h"
#include "core/project/Results.h"
#include "core/report/Report.h"

namespace pairmark::workflow {

enum class TableKind {
    Scores,
    LongScores,
    Rubric,
    Correlations,
    PositionBiases,
    Verdicts,
    Citations,
    Marks,
    // The rest are the same whichever scale is in use.
    Items,
    Failures,
    Overrides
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

/// Passes the caveats on these scores to the monitor.
void warnAbout(const Results& results, Monitor& monitor);

using TableFiller = std::function<void(TableWriter&)>;

/// What was found, for a person and for a script.
struct Findings {
    Report report;
    TableFiller fill;
};

/// An Excel workbook if the path ends in ".xlsx", and otherwise CSV.
void saveTable(const QString& path, const Project& project, const TableFiller& fill);
/// The report if the path ends in ".pdf" or ".html", and otherwise the table.
void saveFindings(const Findings& findings, const QString& path, const Project& project);
void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor);

} // namespace pairmark::workflow
