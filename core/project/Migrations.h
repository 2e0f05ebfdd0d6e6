#pragma once

#include "core/project/Ids.h"

#include <QByteArrayList>

namespace pairmark {

/// The SQL that takes a file from each format version to the next, starting from an empty one.
const QByteArrayList& builtInMigrations();

/// Brings the file up to date in one transaction, after saving a copy as NAME.vN.backup. Any other
/// kind of file, and one from a newer release, is refused untouched.
void migrate(Project& project, const QByteArrayList& migrations);

} // namespace pairmark
