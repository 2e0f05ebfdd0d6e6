#pragma once

#include "core/base/Error.h"
#include "core/base/TableRow.h"
#include "core/base/Text.h"
#include "core/items/import/Incoming.h"
#include "core/items/import/SourceFiles.h"

#include <QHash>

namespace pairmark {

struct Table {
    QString path;
    QStringList header;
    std::vector<TableRow> rows; ///< Each exactly as wide as the header.
    QStringList questions;      ///< A survey's, where the header has only their codes.

    /// Folded, for telling what the column holds.
    QString meaningOf(int column) const
    {
        return foldedName(questions.value(column, header[column]));
    }

    /// The column with this name, in any letter case, or -1. Throws if there are two.
    int findColumn(const QString& name) const;
    /// As findColumn(), but a missing column is an error that lists those there are.
    int requireColumn(const QString& name) const;
    /// The only candidate, or -1 if there is none. Throws if there are several.
    int idColumnAmong(const QStringList& candidates) const;
    Error errorAt(const TableRow& row, const QString& problem) const;
    /// Notes the row in `rowOfId`, and throws if an earlier one has the id.
    void claimId(const QString& id, const TableRow& row, QHash<QString, int>& rowOfId) const;
};

/// The endings of tables, without the dot.
const QStringList& tableSuffixes();

/// Reads a table as people save it: a workbook, JSON Lines, or text with commas, semicolons, tabs
/// or bars and perhaps a `sep=` line; with a title above the header, or empty rows. `isKnownColumn`
/// is given folded names, and helps to find the sheet and the header.
Table readTable(const SourceFile& file, const ImportOptions& options,
                const std::function<bool(const QString&)>& isKnownColumn, Monitor& monitor);

} // namespace pairmark
