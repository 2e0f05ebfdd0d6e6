#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// Asks for a mark and a reason, and asks again if they are refused.
void askForOverride(QWidget* parent, Document& document, const Item& item, const QString& mark = {},
                    const QString& reason = {});

} // namespace pairmark::ui
