#pragma once

#include "core/store/Ids.h"

#include <QByteArrayList>
#include <QStringList>

namespace pairmark {

/// The SQL that takes a file from each format version to the next, starting from an empty one.
const QByteArrayList& builtInMigrations();

/// Throws for any other kind of file, and for one from a newer release.
bool isUpToDate(Project& project, const QByteArrayList& migrations);

/// Deletes the copies that migrate() has saved, and returns their names.
QStringList removeBackups(const Project& project);

enum class Backup { None, Beside };

/// Brings the file up to date in one transaction, after saving a copy as NAME.vN.backup. A file
/// that isUpToDate() refuses is left untouched.
void migrate(Project& project, const QByteArrayList& migrations, Backup backup = Backup::Beside);

} // namespace pairmark
