#pragma once

#include "ui/Document.h"

class QMenu;
class QWidget;

namespace pairmark::ui {

/// Sends a sample to a colleague, takes their marks back and shows them.
void addModeration(QMenu& menu, QWidget* page, Document& document);

} // namespace pairmark::ui
