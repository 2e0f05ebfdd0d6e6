#pragma once

#include "core/formats/pdf/Engine.h"

namespace pairmark::pdf {

/// A device that also hears what a page says that its glyphs stand for, such as a ligature's
/// letters.
struct SpellingDevice : fz_device {
    /// With the text before such glyphs, and with null after them.
    void (*spell)(SpellingDevice& device, const char* text);
};

void drawContents(fz_context* context, fz_page* page, SpellingDevice& device);

} // namespace pairmark::pdf
