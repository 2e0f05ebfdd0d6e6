#pragma once

#include "core/items/Ids.h"

#include <QStringList>

/// Items are given by their identifiers or names.
namespace pairmark {

/// An item that is left out stays listed, but is not judged, and its comparisons do not count.
/// Frozen scores stay as they are. Including an item that the provider refused has it tried again.
void leaveOut(Project& project, const QStringList& labels, bool isLeftOut);

/// Says who wrote an item, and takes that name out of what the judge sees. Returns what happened.
QString nameWriter(Project& project, const QString& label, const QString& name);

} // namespace pairmark
