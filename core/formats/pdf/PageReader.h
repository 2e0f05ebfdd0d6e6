#pragma once

#include "core/formats/pdf/Page.h"

class PDFDoc;

namespace pairmark::pdf {

/// The glyphs of a page, counted from 1, sorted into those that a reader can see and the rest.
///
/// This needs Poppler's core interface: its Qt one tells nothing of colour, opacity or clipping.
Page readPage(PDFDoc& document, int number);

} // namespace pairmark::pdf
