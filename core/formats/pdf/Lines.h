#pragma once

#include "core/formats/pdf/Page.h"

namespace pairmark::pdf {

/// Puts glyphs together, with spaces where there are gaps, accents on their letters, ligatures
/// spelled out and right-to-left text in reading order.
std::vector<Line> linesOf(const std::vector<Span>& glyphs);

} // namespace pairmark::pdf
