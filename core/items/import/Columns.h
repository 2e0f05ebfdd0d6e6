#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Incoming.h"

namespace pairmark {

struct Attachment {
    QStringList columns;
    int items = 0;
    QStringList strangers; ///< Ids that no item has.
    QStringList absent;    ///< On a class list, the people to whom no item was matched.
    QStringList unmatched; ///< The items that were matched to nobody on it.
};

/// Adds a table's columns to the metadata of the items that its rows name by id. A table
/// without their ids is a class list: it is matched by name, and names the items that have none.
Attachment attachColumns(Project& project, const QString& path, const ImportOptions& options,
                         Monitor& monitor);

} // namespace pairmark
