#pragma once

#include "core/items/Items.h"
#include "core/marks/gradebook/Layouts.h"

namespace pairmark {

struct RowMatches {
    std::vector<int> items; ///< For each row of the gradebook, the position of its item, or -1.
    bool isByGroup = false; ///< Whether the items are named after groups, and not after students.
};

/// By the items' own ids, or by those that a class list gave them. Throws if no row matches.
RowMatches matchRows(const QList<QStringList>& rows, const GradebookLayout& layout,
                     Project& project, const std::vector<Item>& items);

QString nameIn(const QStringList& row, const GradebookLayout& layout);
/// True if either is unknown. Canvas's downloads give "doejane".
bool mayBeSameName(const QString& one, const QString& other);

} // namespace pairmark
