#pragma once

struct sqlite3;

namespace pairmark {

/// SQLite notices damage to its structure, but not a changed byte inside a value. These two SQL
/// functions do: checksum(a, b, ...) gives a CRC of the values, and intact(sum, a, b, ...) fails as
/// corruption unless that is `sum`.
void addChecksumFunctions(sqlite3* connection);

} // namespace pairmark
