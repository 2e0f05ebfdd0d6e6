#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

/// For a new must-have, or to reword one.
void askForMustHave(QWidget* parent, Document& document, const MustHave& initial);

} // namespace pairmark::ui
