#pragma once

#include "core/workflow/Export.h"
#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

QString tableFilter();
QString reportFilter();

/// Asks where, suggesting the project's name with `ending` after it, and then writes in a job. The
/// caveats on the scores are on screen already, so `write`'s notices are not shown.
void saveAs(QWidget* parent, Document& document, const QString& ending, const QString& filter,
            const std::function<void(const QString& path, Project&, Monitor&)>& write);

void exportTable(QWidget* parent, Document& document, workflow::TableKind kind,
                 const QString& label);

} // namespace pairmark::ui
