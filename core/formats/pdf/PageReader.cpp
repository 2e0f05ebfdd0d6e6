#include "core/formats/pdf/PageReader.h"

#include "core/formats/pdf/Drawing.h"
#include "core/formats/pdf/Engine.h"

namespace pairmark::pdf {
namespace {

/// A scan's picture covers at least this share of its page.
constexpr double minScanShare = 0.25;
constexpr double maxRenderedArea = 4000.0 * 4000.0;

/// A page at one pixel a point.
class Rendering {
public:
    Rendering(fz_context* context, fz_page* page, bool drawsText)
        : m_pixels(made(fz_drop_pixmap, fz_new_pixmap_with_bbox, context, fz_device_rgb(context),
                        fz_round_rect(call(fz_bound_page, context, page)), nullptr, 0))
    {
        fz_clear_pixmap_with_value(context, m_pixels.get(), 255);
        const auto device =
            made(fz_drop_device, fz_new_draw_device, context, fz_identity, m_pixels.get());
        if (!drawsText) {
            device->fill_text = nullptr;
            device->stroke_text = nullptr;
            device->clip_text = [](fz_context* inner, fz_device* self, const fz_text*,
                                   fz_matrix toPage, fz_rect scissor) {
                fz_path* nothing = fz_new_path(inner);
                self->clip_path(inner, self, nothing, 0, toPage, scissor);
                fz_drop_path(inner, nothing);
            };
        }
        call(fz_run_page_contents, context, page, device.get(), fz_identity, nullptr);
        drawTypedText(context, page, device.get());
        call(fz_close_device, context, device.get());
    }

    Rgb colorAt(int x, int y) const
    {
        if (!QRect(0, 0, m_pixels->w, m_pixels->h).contains(x, y)) {
            return white;
        }
        const uchar* pixel =
            m_pixels->samples + y * m_pixels->stride + std::ptrdiff_t(x) * m_pixels->n;
        return {pixel[0], pixel[1], pixel[2]};
    }

private:
    Owned<fz_pixmap> m_pixels;
};

/// Tells whether a glyph can be seen. Where its colours do not settle that, the page is rendered
/// with and without its text, and the glyph is visible if that makes a difference around it.
class Eye {
public:
    Eye(fz_context* context, fz_page* page, const Drawing& drawing)
        : m_context(context)
        , m_page(page)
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
            m_with = std::make_unique<Rendering>(m_context, m_page, true);
            m_without = std::make_unique<Rendering>(m_context, m_page, false);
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

    fz_context* m_context;
    fz_page* m_page;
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

bool crosses(const QRectF& rule, const Drawing::Glyph& glyph)
{
    const double height = (glyph.span.baseline - rule.center().y()) / glyph.span.size;
    const double middle = glyph.box.center().x();
    return glyph.span.quarterTurns == 0 && height > 0.15 && height < 0.45 && middle > rule.left()
           && middle < rule.right();
}

/// A rule strikes words out if it begins and ends with them, as a table's or ruled paper's does
/// not.
std::vector<QRectF> strikesIn(const Drawing& drawing)
{
    std::vector<QRectF> strikes;
    std::ranges::copy_if(drawing.rules, std::back_inserter(strikes), [&](const QRectF& rule) {
        QRectF crossed;
        for (const Drawing::Glyph& glyph : drawing.glyphs) {
            crossed |= crosses(rule, glyph) && !glyph.isUnpainted ? glyph.box : QRectF();
        }
        return !crossed.isEmpty() && rule.width() < crossed.width() + crossed.height()
               && rule.width() > crossed.height();
    });
    return strikes;
}

} // namespace

Page readPage(const Engine& engine, int number)
{
    const Owned<fz_page> source = engine.page(number);
    const Drawing drawing = recordPage(engine.context(), source.get());
    const std::vector<QRectF> strikes = strikesIn(drawing);
    Page page{drawing.size.width(), drawing.size.height()};
    page.hasPicture = drawing.pictureArea >= minScanShare * page.width * page.height;
    page.isRecognised = page.hasPicture && isMostlyUnpainted(drawing);
    Eye eye(engine.context(), source.get(), drawing);
    for (const Drawing::Glyph& glyph : drawing.glyphs) {
        if (glyph.span.text.isEmpty() || std::ranges::any_of(strikes, [&](const QRectF& rule) {
                return crosses(rule, glyph);
            })) {
            continue;
        }
        const bool isScanned = page.isRecognised && glyph.isUnpainted && !glyph.ink.isConcealed
                               && Ink{.points = glyph.ink.points}.isVisible();
        (isScanned || eye.sees(glyph) ? page.glyphs : page.hiddenGlyphs).push_back(glyph.span);
    }
    return page;
}

} // namespace pairmark::pdf
