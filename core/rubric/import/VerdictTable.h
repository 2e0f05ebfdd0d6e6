#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/features/Citations.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace pairmark {

/// Verdicts that were reached elsewhere.
struct VerdictTable {
    struct Row {
        QStringList shown;
        std::string verdicts; ///< As in Comparison.
        std::vector<Citation> citations;
    };

    QString path;
    bool isOpen = false; ///< Whether the judge cited criteria of its own.
    QStringList features;
    QStringList ignoredColumns; ///< They hold something other than verdicts.
    std::vector<Row> rows;
};

/// The verdictCode that a cell stands for, if any.
std::optional<char> verdictCodeOf(const QString& cell);
bool isWinner(std::optional<char> code);

/// A table with a column for each feature, and either "first" and "second", or "shown".
VerdictTable readVerdictTable(const QString& path, const QString& encoding, Monitor& monitor);

} // namespace pairmark
