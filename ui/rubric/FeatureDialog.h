#pragma once

#include "core/project/Features.h"

#include <functional>

class QWidget;

namespace pairmark::ui {

/// Asks for a feature's name, its description and its two ends. It calls back if the user accepts.
void askForWords(QWidget* parent, const QString& title, const Feature& initial,
                 const std::function<void(const Feature&)>& use);

} // namespace pairmark::ui
