#pragma once

#include "core/formats/pdf/Drawing.h"
#include "core/formats/pdf/Engine.h"

namespace pairmark::pdf {

/// Adds the text's glyphs to the drawing, each with this ink but for its size and its clipping.
void addGlyphs(Drawing& drawing, fz_context* context, const fz_text& text, fz_matrix toPage,
               const Drawing::Glyph& style, const QRectF& clip);

} // namespace pairmark::pdf
