#pragma once

#include "core/formats/pdf/Page.h"

namespace pairmark::pdf {

/// Joins the lines that merely wrapped, and keeps the breaks that the writer made. `producer` names
/// the program that wrote the file.
QString paragraphsOf(const std::vector<Line>& lines, const QString& producer);

} // namespace pairmark::pdf
