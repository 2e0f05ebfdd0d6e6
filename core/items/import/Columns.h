#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Incoming.h"

namespace pairmark {

struct Attachment {
    QStringList columns;
    int items = 0;
    QStringList strangers; ///< Ids that no item has.
};

/// Adds a table's columns to the metadata of the items that its rows name by id.
Attachment attachColumns(Project& project, const QString& path, const ImportOptions& options,
                         Monitor& monitor);

} // namespace pairmark
