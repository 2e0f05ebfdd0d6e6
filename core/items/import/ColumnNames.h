#pragma once

#include <QStringList>

#include <vector>

namespace pairmark {

struct Table;
struct TableRow;

// What a column holds, going by its folded name.
bool isTextName(const QString& folded);
bool isIdName(const QString& folded);
bool isWriterName(const QString& folded);
bool isSurname(const QString& folded); ///< Of those that isWriterName() takes.

/// The name that these columns of the row give between them.
QString writerIn(const TableRow& row, const Table& table, const std::vector<int>& columns);

/// Whether a text is cells with tabs between them, under a header that has texts and their writers.
bool startsWithHeader(const QString& text);

} // namespace pairmark
