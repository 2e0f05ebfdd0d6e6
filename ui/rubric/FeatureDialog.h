#pragma once

#include "core/rubric/features/Features.h"
#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

using FeatureEdit = std::function<void(Project&, const Feature&, Monitor&)>;

/// Asks for a feature's name, its description and its two ends, and makes the edit. If that is
/// refused, it asks again with what was typed.
void askForWords(QWidget* parent, Document& document, const QString& title, const Feature& initial,
                 const FeatureEdit& edit);

} // namespace pairmark::ui
