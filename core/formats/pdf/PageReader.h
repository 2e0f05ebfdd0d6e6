#pragma once

#include "core/formats/pdf/Page.h"

namespace pairmark::pdf {

class Engine;

/// The glyphs of a page, counted from 1, sorted into those that a reader can see and the rest.
/// Those that are struck out are in neither.
Page readPage(const Engine& engine, int number);

} // namespace pairmark::pdf
