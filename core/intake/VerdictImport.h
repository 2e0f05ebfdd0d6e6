#pragma once

#include "core/base/Monitor.h"
#include "core/project/Citations.h"

#include <QStringList>

#include <string>
#include <vector>

namespace pairmark {

/// Verdicts that were reached elsewhere.
struct VerdictTable {
    struct Row {
        QString first;
        QString second;
        std::string verdicts; ///< One verdictCode per feature.
        std::vector<Citation> citations;
    };

    QString path;
    bool isOpen = false; ///< Whether the judge cited criteria of its own.
    QStringList features;
    QStringList ignoredColumns; ///< They hold something other than verdicts.
    std::vector<Row> rows;
};

/// A table, or JSON Lines of open comparisons: a judge's answers, each with "first" and "second".
VerdictTable readVerdictTable(const QString& path, const QString& encoding, Monitor& monitor);

enum class VerdictAdmission { Added, Replaced, Unchanged };

/// Adds the table as one judge's work, with any items and features that it needs. No verdict counts
/// twice: the same table again changes nothing, and a changed file replaces its earlier version.
VerdictAdmission admitVerdicts(Project& project, const VerdictTable& table);

} // namespace pairmark
