#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

class KeyRing;

using JudgedStep = std::function<void(Project&, const QString& key, Monitor&)>;

/// Starts a step that sends texts to the judge that is on screen. It first asks the user, unless
/// they chose that endpoint themselves, and fetches the key.
void launch(QWidget* parent, Document& document, KeyRing& keys, const JudgedStep& step,
            const Document::Then& then);

} // namespace pairmark::ui
