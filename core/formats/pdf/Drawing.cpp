#include "core/formats/pdf/Drawing.h"

#include "core/formats/Extract.h"

#include <QScopeGuard>

#include <Annot.h>
#include <GfxFont.h>
#include <GfxState.h>
#include <OutputDev.h>
#include <PDFDoc.h>
#include <UTF.h>

#include <cmath>
#include <numbers>

namespace pairmark::pdf {
namespace {

/// Shapes thinner than this are rules and underlines, which hide nothing.
constexpr double minPatchPoints = 2.5;
constexpr std::size_t maxGlyphs = 200'000;
constexpr std::size_t maxPatches = 2000;

QPointF onPage(const GfxState* state, double x, double y)
{
    QPointF point;
    state->transform(x, y, &point.rx(), &point.ry());
    return point;
}

QPointF turned(QPointF point, int quarterTurns)
{
    return quarterTurns == 0 ? point : turned({-point.y(), point.x()}, quarterTurns - 1);
}

QRectF clipOf(const GfxState* state)
{
    std::array<double, 4> edges{};
    state->getClipBBox(edges.data(), &edges[1], &edges[2], &edges[3]);
    return {QPointF(edges[0], edges[1]), QPointF(edges[2], edges[3])};
}

QRectF boundsOf(const std::vector<QPointF>& points)
{
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

/// Nothing for a pattern.
std::optional<Rgb> colorOf(GfxState* state, bool isStroke)
{
    GfxRGB color{};
    isStroke ? state->getStrokeRGB(&color) : state->getFillRGB(&color);
    const GfxColorSpace* space =
        isStroke ? state->getStrokeColorSpace() : state->getFillColorSpace();
    return space->getMode() == csPattern
               ? std::nullopt
               : std::optional(Rgb{colToByte(color.r), colToByte(color.g), colToByte(color.b)});
}

/// A Type 3 font has no em of its own, so it is taken as twice its mean width.
double emOf(const GfxState* state)
{
    const GfxFont* font = state->getFont().get();
    if (!font || font->getType() != fontType3) {
        return 1;
    }
    double total = 0;
    int count = 0;
    for (int code = 0; code < 256; ++code) {
        const double width = static_cast<const Gfx8BitFont*>(font)->getWidth(uchar(code));
        total += width;
        count += width > 0 ? 1 : 0;
    }
    return count > 0 ? 2 * total / count : 1;
}

QString stringOf(const Unicode* characters, int count)
{
    return QString::fromStdU32String({characters, characters + count});
}

/// Word passes a symbol font's private characters on to the PDF.
QString textIn(const GfxState* state, const QString& stored)
{
    const GfxFont* font = state->getFont().get();
    if (stored.front().row() != 0xF0 || font == nullptr) {
        return stored;
    }
    const QString seen =
        inAlphabet(stored, alphabetOfFont(QString::fromStdString(font->getName().value_or(""))));
    return seen.contains(QChar::ReplacementCharacter) ? stored : seen;
}

class Recorder final : public OutputDev {
public:
    Drawing drawing;

    bool upsideDown() override { return true; }
    bool useDrawChar() override { return true; }
    bool interpretType3Chars() override { return false; }
    bool useTilingPatternFill() override { return true; }
    bool useShadedFills(int /*type*/) override { return true; }

    void startPage(int /*number*/, GfxState* state, XRef* /*objects*/) override
    {
        drawing.size = {state->getPageWidth(), state->getPageHeight()};
    }

    void beginString(GfxState* state, const GooString* /*codes*/) override { m_em = emOf(state); }

    void drawChar(GfxState* state, double x, double y, double dx, double dy, double /*originX*/,
                  double /*originY*/, CharCode code, int byteCount, const Unicode* characters,
                  int count) override
    {
        const double spacing =
            state->getCharSpace() + (byteCount == 1 && code == ' ' ? state->getWordSpace() : 0);
        QPointF padding;
        state->textTransformDelta(spacing * state->getHorizScaling(), 0, &padding.rx(),
                                  &padding.ry());
        addGlyph(state,
                 count > 0 ? textIn(state, stringOf(characters, count))
                           : QString(QChar::ReplacementCharacter),
                 onPage(state, x, y), onPage(state, x + dx - padding.x(), y + dy - padding.y()));
    }

    void beginActualText(GfxState* /*state*/, const GooString* text) override
    {
        m_actualText = decodedString(*text);
        m_actualStart = drawing.glyphs.size();
    }

    /// Writers spell out ligatures and the like in this way. It could also pass off any text as
    /// what the page shows, so it is believed only where it is about as long.
    void endActualText(GfxState* /*state*/) override
    {
        auto& glyphs = drawing.glyphs;
        const auto count = qsizetype(glyphs.size() - std::min(m_actualStart, glyphs.size()));
        if (count > 0 && count <= 8 && m_actualText.size() <= 3 * count + 5) {
            glyphs[m_actualStart].span.text = m_actualText;
            glyphs[m_actualStart].span.right = glyphs.back().span.right;
            glyphs.resize(m_actualStart + 1);
        }
        m_actualStart = std::numeric_limits<std::size_t>::max();
    }

    void fill(GfxState* state) override { addShape(state, false); }
    void eoFill(GfxState* state) override { addShape(state, false); }
    void stroke(GfxState* state) override
    {
        if (state->getTransformedLineWidth() >= minPatchPoints) {
            addShape(state, true);
        }
    }

    void drawImage(GfxState* state, Object* reference, Stream* stream, int width, int height,
                   GfxImageColorMap* colors, bool isSmooth, const int* maskColors,
                   bool isInline) override
    {
        addPicture(state);
        OutputDev::drawImage(state, reference, stream, width, height, colors, isSmooth, maskColors,
                             isInline);
    }
    void drawImageMask(GfxState* state, Object* reference, Stream* stream, int width, int height,
                       bool isInverted, bool isSmooth, bool isInline) override
    {
        addPicture(state);
        OutputDev::drawImageMask(state, reference, stream, width, height, isInverted, isSmooth,
                                 isInline);
    }

    bool tilingPatternFill(GfxState* state, Gfx* /*gfx*/, Catalog* /*catalog*/,
                           GfxTilingPattern* /*pattern*/, const double* /*matrix*/, int /*x0*/,
                           int /*y0*/, int /*x1*/, int /*y1*/, double /*xStep*/,
                           double /*yStep*/) override
    {
        return fillClip(state);
    }
    bool functionShadedFill(GfxState* state, GfxFunctionShading* /*shading*/) override
    {
        return fillClip(state);
    }
    bool axialShadedFill(GfxState* state, GfxAxialShading* /*shading*/, double /*from*/,
                         double /*to*/) override
    {
        return fillClip(state);
    }
    bool radialShadedFill(GfxState* state, GfxRadialShading* /*shading*/, double /*from*/,
                          double /*to*/) override
    {
        return fillClip(state);
    }

    void updateBlendMode(GfxState* state) override
    {
        drawing.isBlended = drawing.isBlended || state->getBlendMode() != gfxBlendNormal;
    }
    void paintTransparencyGroup(GfxState* state, const double* /*box*/) override
    {
        drawing.isBlended = drawing.isBlended || state->getFillOpacity() < 1;
    }
    void setSoftMask(GfxState* /*state*/, const double* /*box*/, bool /*isAlpha*/,
                     Function* /*transfer*/, GfxColor* /*backdrop*/) override
    {
        drawing.isBlended = true;
    }

private:
    void addGlyph(GfxState* state, const QString& text, QPointF start, QPointF end)
    {
        QPointF along;
        QPointF across;
        state->getFontTransMat(&along.rx(), &along.ry(), &across.rx(), &across.ry());
        const bool isVertical = state->getFont() && state->getFont()->getWMode() != 0;
        const double size = m_em * std::hypot(across.x(), across.y());
        const double turns =
            std::atan2(along.y(), along.x()) / (std::numbers::pi / 2) + (isVertical ? 1 : 0);
        // Diagonal text is a watermark.
        if (drawing.glyphs.size() > maxGlyphs || std::abs(turns - std::round(turns)) > 0.25
            || !std::isfinite(size + turns + start.manhattanLength() + end.manhattanLength())) {
            return;
        }
        const int quarterTurns = (int(std::round(turns)) + 4) % 4;
        const QPointF origin = turned(start, 4 - quarterTurns);
        const double right = std::max(origin.x(), turned(end, 4 - quarterTurns).x());
        const Span span{text, origin.x(), right, origin.y(), size, quarterTurns};
        const QRectF box = boundsOf(
            {turned(origin - QPointF(0, 0.7 * size), quarterTurns),
             turned({std::max(right, origin.x() + 1), origin.y() + 0.1 * size}, quarterTurns)});

        const int mode = state->getRender() & 3;
        const bool isOutline = mode == 1;
        const double opacity = isOutline ? state->getStrokeOpacity() : state->getFillOpacity();
        const double width = m_em * std::hypot(along.x(), along.y()) * state->getHorizScaling();
        const Ink ink{.isConcealed = !clipOf(state).intersects(box),
                      .isTransparent = opacity < minOpacity,
                      .color = opacity > 0.9 ? colorOf(state, isOutline) : std::nullopt,
                      .points = std::min(size, 3 * std::abs(width))};
        drawing.glyphs.push_back({span, box, ink, mode == 3, drawing.patches.size()});
    }

    void addShape(GfxState* state, bool isStroke)
    {
        std::vector<QPointF> corners;
        for (int index = 0; index < state->getPath()->getNumSubpaths(); ++index) {
            const GfxSubpath* part = state->getPath()->getSubpath(index);
            for (int point = 0; point < part->getNumPoints(); ++point) {
                corners.push_back(onPage(state, part->getX(point), part->getY(point)));
            }
        }
        if (corners.empty()) {
            return;
        }
        const double margin = isStroke ? state->getTransformedLineWidth() / 2 : 0;
        const QRectF box = boundsOf(corners).adjusted(-margin, -margin, margin, margin);
        const auto isCorner = [&](QPointF point) {
            return (point.x() == box.left() || point.x() == box.right())
                   && (point.y() == box.top() || point.y() == box.bottom());
        };
        const bool isPlain = corners.size() == 5 && std::ranges::all_of(corners, isCorner)
                             && state->getFillOpacity() == 1;
        addPatch({box & clipOf(state), isPlain ? colorOf(state, false) : std::nullopt});
    }

    void addPicture(GfxState* state)
    {
        const QRectF box = boundsOf({onPage(state, 0, 0), onPage(state, 0, 1), onPage(state, 1, 0),
                                     onPage(state, 1, 1)})
                           & clipOf(state);
        drawing.pictureArea += box.width() * box.height();
        addPatch({box});
    }

    bool fillClip(GfxState* state)
    {
        addPatch({clipOf(state)});
        return true;
    }

    void addPatch(const Drawing::Patch& patch)
    {
        // Past this many, looking at the pixels is quicker than looking through the patches.
        if (drawing.patches.size() == maxPatches) {
            drawing.isBlended = true;
        } else if (std::min(patch.box.width(), patch.box.height()) >= minPatchPoints) {
            drawing.patches.push_back(patch);
        }
    }

    double m_em = 1;
    QString m_actualText;
    std::size_t m_actualStart = std::numeric_limits<std::size_t>::max();
};

} // namespace

Drawing recordPage(PDFDoc& document, int number)
{
    Recorder recorder;
    drawPage(document, number, recorder);
    if (recorder.drawing.glyphs.size() > maxGlyphs) {
        throw Unreadable(Tr::tr("a page has more than the limit of %L1 characters").arg(maxGlyphs));
    }
    return std::move(recorder.drawing);
}

QString decodedString(const GooString& bytes)
{
    Unicode* characters = nullptr;
    const int count = TextStringToUCS4(bytes.toStr(), &characters);
    const auto release = qScopeGuard([&] { gfree(characters); });
    return stringOf(characters, count);
}

void drawPage(PDFDoc& document, int number, OutputDev& device)
{
    const auto isTyped = [](Annot* annotation, void*) {
        return annotation->getType() == Annot::typeWidget
               || annotation->getType() == Annot::typeFreeText;
    };
    constexpr double pointsPerInch = 72;
    document.displayPage(&device, number, pointsPerInch, pointsPerInch, 0, false, true, false,
                         nullptr, nullptr, isTyped);
}

} // namespace pairmark::pdf
