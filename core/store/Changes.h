#pragma once

#include <QtGlobal>

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace pairmark {

/// Each is "table", "table.column" or "settings.name".
using Columns = std::vector<std::string_view>;

/// What one operation, or several in turn, have changed. A row that is added or removed changes
/// those of its columns that hold neither NULL nor 0.
struct Changes {
    std::set<std::string, std::less<>> columns;
    qint64 from = 0; ///< The file's revision before them.
    qint64 to = 0;

    bool isEmpty() const { return columns.empty(); }
    bool touches(const Columns& wanted) const;
    bool isWithin(const Columns& allowed) const;
};

} // namespace pairmark
