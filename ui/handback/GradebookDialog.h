#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// Asks for the exported gradebook, shows what would change, and saves a filled copy.
void offerGradebook(QWidget* parent, Document& document);

} // namespace pairmark::ui
