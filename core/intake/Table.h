#pragma once

#include "core/base/Csv.h"
#include "core/base/Error.h"

#include <functional>

namespace pairmark {

struct Table {
    QString path;
    QStringList header;
    std::vector<CsvRow> rows; ///< Each exactly as wide as the header.

    /// The column with this name, in any letter case, or -1. Throws if there are two.
    int findColumn(const QString& name) const;
    /// As findColumn(), but a missing column is an error that lists those there are.
    int requireColumn(const QString& name) const;
    Error errorAt(const CsvRow& row, const QString& problem) const;
};

/// Reads a CSV file as people save it: with commas, semicolons, tabs or bars, a `sep=` line, a
/// title above the header or empty rows. `isKnownColumn` is given folded names, and helps to find
/// the header.
Table readTable(const QString& path, const QString& encoding,
                const std::function<bool(const QString&)>& isKnownColumn);

/// For a message: “a”, “b”, “c”.
QString quotedList(const QStringList& names);

} // namespace pairmark
