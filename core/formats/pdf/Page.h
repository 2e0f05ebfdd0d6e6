#pragma once

#include <QString>

#include <vector>

/// A PDF holds only glyphs and where they go. Words, lines and paragraphs are worked out from that.
namespace pairmark::pdf {

/// Some text on one baseline. Positions are in points, on the page turned so that the text is
/// upright, with y growing downwards.
struct Span {
    QString text;
    double left = 0;
    double right = 0;
    double baseline = 0;
    double size = 0;
    int quarterTurns = 0;
};

struct Line : Span {
    double firstWordWidth = 0;
    double depth = 0; ///< How far down the page it is, from 0 to 1.
    int page = 0;
};

struct Page {
    double width = 0;
    double height = 0;
    std::vector<Span> glyphs; ///< In the order of drawing, which writers keep as that of reading.
    std::vector<Span> hiddenGlyphs;
    bool hasPicture = false;
    bool isRecognised = false;
};

} // namespace pairmark::pdf
