#pragma once

#include "core/project/Ids.h"

#include <QStringList>

#include <vector>

namespace pairmark {

/// Removes the items for good: their names, details, marks and scores, every version of their
/// texts, and every request and answer that held one, or a citation about one. What those cost
/// stays on record, and other items' frozen scores stay as they are. A text that another item has
/// too stays.
void eraseItems(Project& project, const std::vector<ItemId>& items);

/// The identifiers of those whose text has these words.
QStringList itemsMentioning(Project& project, const QString& words);

/// Rewrites the file, so that nothing deleted lingers in its unused space. Not inside a
/// transaction.
void compact(Project& project);

int countErasures(Project& project);

} // namespace pairmark
