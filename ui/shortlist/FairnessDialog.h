#pragma once

#include "core/hiring/Selection.h"
#include "ui/items/Importer.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

/// The impact ratios and swap tests for this shortlist, and the export for an audit.
void showFairness(QWidget* parent, Document& document, Launcher& launcher, Importer& importer,
                  const ShortlistChoice& choice);

} // namespace pairmark::ui
