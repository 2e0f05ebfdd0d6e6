#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Columns.h"
#include "core/items/import/PairTable.h"

#include <QStringList>

/// Imports take the project's path, and create it only once there is something to put in it.
/// They return a sentence that says what changed.
namespace pairmark {

QString importItems(const QString& projectPath, const QStringList& paths,
                    const ImportOptions& options, Monitor& monitor);
QString importPasted(const QString& projectPath, const QString& text, const ImportOptions& options,
                     Monitor& monitor);
QString importRead(const QString& projectPath, Intake intake, const ImportOptions& options,
                   Monitor& monitor);

QString importPairs(const QString& projectPath, const QString& path, const PairColumns& columns,
                    const ImportOptions& options, Monitor& monitor);
/// What came of attachColumns(). The monitor hears of whoever was not matched.
QString describeAttachment(const Attachment& attachment, Monitor& monitor);

/// What the readers of files need to know of the project, if it exists.
ImportOptions withEarlierImports(const QString& projectPath, ImportOptions options);
/// As importRead(), for a step that has the project open.
QString addItems(Project& project, Intake intake, const ImportOptions& options, Monitor& monitor);

} // namespace pairmark
