#pragma once

#include "core/store/Exports.h"
#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

using OutcomeSource = std::function<Findings(Project&, const QString& column, Monitor&)>;

/// A choice among the project's outcomes, `action` beside it, and the report on the chosen one.
QWidget* outcomePane(Document& document, const char* name, QWidget* action,
                     const OutcomeSource& source);

} // namespace pairmark::ui
