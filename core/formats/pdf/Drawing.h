#pragma once

#include "core/formats/Ink.h"
#include "core/formats/pdf/Page.h"

#include <QRectF>

struct fz_context;
struct fz_page;

namespace pairmark::pdf {

/// All that a page draws, in order. Boxes are in points from its top left corner.
struct Drawing {
    struct Glyph {
        Span span;
        QRectF box;
        Ink ink;
        bool isUnpainted = false;     ///< As scanners draw the text that they recognise.
        std::size_t patchesBelow = 0; ///< How many were drawn before it.
    };

    /// A shape or a picture.
    struct Patch {
        QRectF box;
        std::optional<Rgb> color; ///< Only for an opaque rectangle of one colour.
    };

    QSizeF size;
    std::vector<Glyph> glyphs;
    std::vector<Patch> patches;
    std::vector<QRectF> rules; ///< Shapes that are too thin to hide anything.
    double pictureArea = 0;
    bool isBlended = false; ///< Whether masks or blend modes may change any colour.
};

Drawing recordPage(fz_context* context, fz_page* page);

} // namespace pairmark::pdf
