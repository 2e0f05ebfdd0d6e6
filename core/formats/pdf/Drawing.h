#pragma once

#include "core/formats/Ink.h"
#include "core/formats/pdf/Page.h"

#include <QRectF>

class GooString;
class OutputDev;
class PDFDoc;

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
    double pictureArea = 0;
    bool isBlended = false; ///< Whether masks or blend modes may change any colour.
};

Drawing recordPage(PDFDoc& document, int number);

/// A string of the file's own, such as a property, as opposed to one that a page draws.
QString decodedString(const GooString& bytes);

/// Draws a page at one pixel a point, with what was typed into it but without reviewers' marks.
void drawPage(PDFDoc& document, int number, OutputDev& device);

} // namespace pairmark::pdf
