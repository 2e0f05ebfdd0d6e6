#include "core/formats/pdf/PageReader.h"

#include "core/formats/pdf/Drawing.h"

#include <PDFDoc.h>
#include <SplashOutputDev.h>
#include <splash/SplashBitmap.h>

namespace pairmark::pdf {
namespace {

/// A scan's picture covers at least this share of its page.
constexpr double minScanShare = 0.25;
constexpr double maxRenderedArea = 4000.0 * 4000.0;

class Rendering final : public SplashOutputDev {
public:
    Rendering(PDFDoc& document, int number, bool drawsText)
        : SplashOutputDev(splashModeRGB8, 1, false, std::array<uchar, 4>{255, 255, 255}.data())
        , m_drawsText(drawsText)
    {
        startDoc(&document);
        drawPage(document, number, *this);
    }

    void drawChar(GfxState* state, double x, double y, double dx, double dy, double originX,
                  double originY, CharCode code, int byteCount, const Unicode* characters,
                  int count) override
    {
        if (m_drawsText) {
            SplashOutputDev::drawChar(state, x, y, dx, dy, originX, originY, code, byteCount,
                                      characters, count);
        }
    }

    bool beginType3Char(GfxState* state, double x, double y, double dx, double dy, CharCode code,
                        const Unicode* characters, int count) override
    {
        return !m_drawsText
               || SplashOutputDev::beginType3Char(state, x, y, dx, dy, code, characters, count);
    }

    Rgb colorAt(int x, int y)
    {
        std::array<uchar, 4> pixel{};
        getBitmap()->getPixel(x, y, pixel.data());
        return {pixel[0], pixel[1], pixel[2]};
    }

private:
    bool m_drawsText;
};

/// Tells whether a glyph can be seen. Where its colours do not settle that, the page is rendered
/// with and without its text, and the glyph is visible if that makes a difference around it.
class Eye {
public:
    Eye(PDFDoc& document, int number, const Drawing& drawing)
        : m_document(document)
        , m_number(number)
        , m_drawing(drawing)
    {}

    bool sees(const Drawing::Glyph& glyph)
    {
        Ink ink = glyph.ink;
        bool isCovered = false;
        for (std::size_t index = 0; index < m_drawing.patches.size(); ++index) {
            if (const auto& [box, color] = m_drawing.patches[index];
                box.contains(glyph.box.center())) {
                ink.background = color;
                isCovered = index >= glyph.patchesBelow;
            }
        }
        const bool isPlain = !isCovered && !m_drawing.isBlended && ink.color && ink.background;
        if (!isPlain) {
            ink.background.reset();
        }
        return !glyph.isUnpainted && ink.isVisible() && (isPlain || leavesMark(glyph));
    }

private:
    bool leavesMark(const Drawing::Glyph& glyph)
    {
        if (m_drawing.size.width() * m_drawing.size.height() > maxRenderedArea) {
            return false;
        }
        if (!m_with) {
            m_with = std::make_unique<Rendering>(m_document, m_number, true);
            m_without = std::make_unique<Rendering>(m_document, m_number, false);
        }
        // A space or a full stop leaves little or no mark, and goes with its neighbours.
        const double reach =
            std::min(glyph.span.size, 50.0) * (glyph.span.text.front().isLetter() ? 0.1 : 0.5);
        const QRect area =
            (glyph.box.adjusted(-reach, 0, reach, 0) & QRectF({}, m_drawing.size)).toAlignedRect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (m_with->colorAt(x, y).standsOutFrom(m_without->colorAt(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    PDFDoc& m_document;
    int m_number;
    const Drawing& m_drawing;
    std::unique_ptr<Rendering> m_with;
    std::unique_ptr<Rendering> m_without;
};

/// Whether its text is unpainted, but for a scanner's stamp or a page number.
bool isMostlyUnpainted(const Drawing& drawing)
{
    const auto unpainted = std::ranges::count_if(drawing.glyphs, &Drawing::Glyph::isUnpainted);
    const auto painted = std::ssize(drawing.glyphs) - unpainted;
    return unpainted > 0 && painted <= std::min<qsizetype>(unpainted / 4, 60);
}

} // namespace

Page readPage(PDFDoc& document, int number)
{
    const Drawing drawing = recordPage(document, number);
    Page page{drawing.size.width(), drawing.size.height()};
    page.hasPicture = drawing.pictureArea >= minScanShare * page.width * page.height;
    page.isRecognised = page.hasPicture && isMostlyUnpainted(drawing);
    Eye eye(document, number, drawing);
    for (const Drawing::Glyph& glyph : drawing.glyphs) {
        if (glyph.span.text.isEmpty()) {
            continue;
        }
        const bool isScanned = page.isRecognised && glyph.isUnpainted && !glyph.ink.isConcealed
                               && Ink{.points = glyph.ink.points}.isVisible();
        (isScanned || eye.sees(glyph) ? page.glyphs : page.hiddenGlyphs).push_back(glyph.span);
    }
    return page;
}

} // namespace pairmark::pdf
