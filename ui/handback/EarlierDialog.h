#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// Lists the user's marks and feedback for the item that are no longer in force, and restores one.
void offerEarlierWork(QWidget* parent, Document& document, const Item& item);

} // namespace pairmark::ui
