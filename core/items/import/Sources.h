#pragma once

#include "core/base/Monitor.h"
#include "core/items/import/Incoming.h"

namespace pairmark {

/// Reads files, folders, archives and tables. One bad file does not stop the rest; finding no text
/// at all is an error.
Intake readSources(const QStringList& paths, const ImportOptions& options, Monitor& monitor);

/// Cells copied from a spreadsheet with their header give an item a row; any other text, one item.
Intake readPasted(const QString& text, const ImportOptions& options, Monitor& monitor);

/// The endings of the files that can be imported, without the dot.
QStringList importableSuffixes();

} // namespace pairmark
