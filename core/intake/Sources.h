#pragma once

#include "core/base/Monitor.h"
#include "core/intake/Incoming.h"

#include <QStringList>

#include <vector>

namespace pairmark {

struct Intake {
    std::vector<IncomingItem> items;
    QStringList
        skipped; ///< For each file that was left out, a sentence that names it and says why.
};

/// Reads files, folders and tables. One bad file does not stop the rest; having nothing at all to
/// import is an error.
Intake readSources(const QStringList& paths, const ImportOptions& options, Monitor& monitor);

/// The endings of the files that can be imported, without the dot.
QStringList importableSuffixes();

} // namespace pairmark
