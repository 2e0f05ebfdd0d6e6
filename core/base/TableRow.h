#pragma once

#include <QStringList>

#include <algorithm>
#include <vector>

namespace pairmark {

/// Readers of tables leave out the rows that are empty.
struct TableRow {
    int number = 0; ///< As a spreadsheet would show it: from 1, with empty rows counted.
    QStringList cells;

    bool isEmpty() const { return std::ranges::all_of(cells, &QString::isEmpty); }
};

} // namespace pairmark
