#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// Opens the item's feedback beside its text, for editing.
void askForFeedback(QWidget* parent, Document& document, const Item& item);

void askForFeedbackStyle(QWidget* parent, Document& document);

} // namespace pairmark::ui
