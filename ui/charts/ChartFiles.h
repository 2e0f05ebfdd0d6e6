#pragma once

class QWidget;

namespace pairmark::ui {

class Document;

/// Asks where, and saves the chart as PNG, SVG or PDF, in colours that suit paper.
void offerToSaveChart(QWidget& chart, Document& document);

} // namespace pairmark::ui
