#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

QString tableFilter();
QString reportFilter();

/// A path to suggest: the project's own, with `ending` after its name.
QString besideProject(const Document& document, const QString& ending);

/// A new one in `parent`, so that what goes there replaces nothing and mixes with nothing.
QString datedFolder(const QString& parent, const QString& name);

/// Asks where, and then writes in a job. The caveats on the scores are on screen already, so
/// `write`'s notices are not shown.
void saveAs(QWidget* parent, Document& document, const QString& ending, const QString& filter,
            const std::function<void(const QString& path, Project&, Monitor&)>& write);

void exportTable(QWidget* parent, Document& document, const QString& name);

} // namespace pairmark::ui
