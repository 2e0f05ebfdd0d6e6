#include "core/formats/pdf/Glyphs.h"

#include <cmath>
#include <numbers>
#include <span>

namespace pairmark::pdf {
namespace {

QPointF turned(QPointF point, int quarterTurns)
{
    return quarterTurns == 0 ? point : turned({-point.y(), point.x()}, quarterTurns - 1);
}

/// A Type 3 font has no em of its own, so it is taken as twice its mean width.
double emOf(fz_context* context, fz_font* font)
{
    double total = 0;
    int count = 0;
    for (int code = 0; code < 256 && fz_font_t3_procs(context, font) != nullptr; ++code) {
        const double width = call(fz_advance_glyph, context, font, code, 0);
        total += width;
        count += width > 0 ? 1 : 0;
    }
    return count > 0 ? 2 * total / count : 1;
}

QString lettersOf(fz_context* context, fz_font* font, const fz_text_item& item)
{
    const auto code = char32_t(item.ucs);
    QString stored = item.ucs < 0 ? QString() : QString::fromUcs4(&code, 1);
    if (item.ucs >> 8 == 0xF0) {
        // Word passes a symbol font's private characters on to the PDF.
        const QString seen =
            inAlphabet(stored, alphabetOfFont(QString::fromUtf8(fz_font_name(context, font))));
        return seen.contains(QChar::ReplacementCharacter) ? stored : seen;
    }
    return stored;
}

/// Of a ligature that is known only by a name such as "f_i", MuPDF gives the first letter.
QString ligatureOf(fz_context* context, fz_font* font, const fz_text_item& item)
{
    std::array<char, 32> name{};
    if (item.ucs == 'f' || item.ucs == 't') {
        call(fz_get_glyph_name, context, font, item.gid, name.data(), int(name.size()));
    }
    const QStringList letters = QString::fromLatin1(name.data()).section(u'.', 0, 0).split(u'_');
    return letters.size() > 1 && letters.join(QString()).size() == letters.size()
               ? letters.join(QString())
               : QString();
}

void addSpan(Drawing& drawing, fz_context* context, const fz_text_span& span, fz_matrix toPage,
             const Drawing::Glyph& style, const QRectF& clip)
{
    const fz_matrix shape = fz_concat(span.trm, toPage);
    const double em = emOf(context, span.font);
    const double size = em * std::hypot(shape.c, shape.d);
    const double width = std::hypot(shape.a, shape.b);
    const double turns = std::atan2(shape.b, shape.a) / (std::numbers::pi / 2) + span.wmode;
    // Diagonal text is a watermark.
    if (!std::isfinite(size + width + turns) || std::abs(turns - std::round(turns)) > 0.25) {
        return;
    }
    const int quarterTurns = (int(std::round(turns)) + 4) % 4;
    const std::span items(span.items, std::size_t(span.len));
    const std::size_t before = drawing.glyphs.size();
    for (const fz_text_item& item : items) {
        const QString letters = lettersOf(context, span.font, item);
        const fz_point start = fz_transform_point({item.x, item.y}, toPage);
        if (item.gid < 0 && drawing.glyphs.size() > before) {
            drawing.glyphs.back().span.text += letters;
        }
        if (item.gid < 0 || !std::isfinite(start.x + start.y)) {
            continue;
        }
        const bool isSpelledOut = &item != &items.back() && (&item + 1)->gid < 0;
        const QString ligature = isSpelledOut ? QString() : ligatureOf(context, span.font, item);
        const double advance =
            std::abs(call(fz_advance_glyph, context, span.font, item.gid, int(span.wmode)));
        const QPointF origin = turned({start.x, start.y}, 4 - quarterTurns);
        const double right = origin.x() + advance * (span.wmode != 0 ? size : width);
        Drawing::Glyph& glyph = drawing.glyphs.emplace_back(style);
        glyph.span = {ligature.isEmpty() ? letters : ligature,
                      origin.x(),
                      right,
                      origin.y(),
                      size,
                      quarterTurns};
        glyph.box =
            QRectF(turned(origin - QPointF(0, 0.7 * size), quarterTurns),
                   turned({std::max(right, origin.x() + 1), origin.y() + 0.1 * size}, quarterTurns))
                .normalized();
        glyph.ink.isConcealed = !clip.intersects(glyph.box);
        glyph.ink.points = std::min(size, 3 * em * width);
    }
}

} // namespace

void addGlyphs(Drawing& drawing, fz_context* context, const fz_text& text, fz_matrix toPage,
               const Drawing::Glyph& style, const QRectF& clip)
{
    constexpr std::size_t maxGlyphs = 200'000;
    for (const fz_text_span* span = text.head; span != nullptr; span = span->next) {
        if (drawing.glyphs.size() + std::size_t(span->len) > maxGlyphs) {
            throw Unreadable(
                Tr::tr("a page has more than the limit of %L1 characters").arg(maxGlyphs));
        }
        addSpan(drawing, context, *span, toPage, style, clip);
    }
}

} // namespace pairmark::pdf
