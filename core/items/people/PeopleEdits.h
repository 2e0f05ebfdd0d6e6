#pragma once

#include "core/base/Monitor.h"
#include "core/items/Ids.h"

#include <QStringList>

/// Each is one step to undo, takes identifiers or names, and returns what to tell the user.
namespace pairmark {

/// The first takes over the others' parts.
QString joinPeople(Project& project, const QStringList& labels, Monitor& monitor);
/// One item becomes an item for each of its parts. Several are noted as different people.
QString splitPeople(Project& project, const QStringList& labels, Monitor& monitor);

/// Has these kinds of part judged, and no others.
QString chooseParts(Project& project, const QStringList& names, Monitor& monitor);
/// A line for each kind of part: whether it is judged, and how many have it.
QString describeParts(Project& project);

} // namespace pairmark
