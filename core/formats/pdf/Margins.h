#pragma once

#include "core/formats/pdf/Page.h"

namespace pairmark::pdf {

/// Drops page numbers, and the headers and footers that recur from page to page.
void dropRunningText(std::vector<Line>& lines, int pageCount);

/// Moves footnotes to the end, so that they do not interrupt a paragraph that turns the page.
void moveFootnotesLast(std::vector<Line>& lines);

} // namespace pairmark::pdf
