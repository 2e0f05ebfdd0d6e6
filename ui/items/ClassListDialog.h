#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// Attaches a table to the items. If it is a class list, this then asks who wrote those that fit
/// nobody on it.
void attachList(QWidget* parent, Document& document, const QString& path);

} // namespace pairmark::ui
