#pragma once

class QWidget;

namespace pairmark::ui {

class Document;

/// Asks how scores are to be estimated, and scores the items again.
void askForFitOptions(QWidget* parent, Document& document);

} // namespace pairmark::ui
