#pragma once

#include <QPalette>

namespace pairmark::ui {

enum class Theme { System, Light, Dark };

Theme chosenTheme();

/// Recolours the application, and is remembered.
void chooseTheme(Theme theme);

QPalette lightPalette();

/// For what is measured, and for its opposite. This blue and orange stay apart in every common kind
/// of colour blindness.
QColor dataColor(const QPalette& palette);
QColor contrastColor(const QPalette& palette);

QColor faded(QColor color, double opacity);

/// Under white text, in either theme.
inline const QColor accentColor(0x0b, 0x5d, 0x93);

} // namespace pairmark::ui
