#include "core/formats/pdf/Drawing.h"

#include "core/formats/pdf/ActualText.h"
#include "core/formats/pdf/Glyphs.h"

#include <QSet>

namespace pairmark::pdf {
namespace {

/// Shapes thinner than this are rules and underlines, which hide nothing.
constexpr double minPatchPoints = 2.5;
constexpr std::size_t maxPatches = 2000;

QRectF boxOf(fz_rect rect)
{
    return fz_is_valid_rect(rect) != 0
               ? QRectF(QPointF(rect.x0, rect.y0), QPointF(rect.x1, rect.y1))
               : QRectF();
}

/// Hears what a page draws. Its functions take the arguments of a device's.
class Recorder {
public:
    Recorder(fz_context* context, fz_page* page)
        : m_context(context)
        , m_page(page)
        , m_device(made(fz_drop_device, fz_new_device_of_size, context, int(sizeof(Device))))
    {
        m_drawing.size = boxOf(call(fz_bound_page, context, page)).size();
        Device& own = device();
        own.recorder = this;
        own.spell = [](SpellingDevice& self, const char* text) {
            forward<&Recorder::spell>(nullptr, &self, text);
        };
        own.fill_path = forward<&Recorder::fillPath>;
        own.stroke_path = forward<&Recorder::strokePath>;
        own.fill_text = forward<&Recorder::fillText>;
        own.stroke_text = forward<&Recorder::strokeText>;
        own.clip_text = forward<&Recorder::clipText>;
        own.ignore_text = forward<&Recorder::ignoreText>;
        own.fill_shade = [](fz_context*, fz_device* self, auto...) {
            forward<&Recorder::fillClip>(nullptr, self);
        };
        own.begin_tile = [](fz_context*, fz_device* self, auto...) {
            return forward<&Recorder::fillClip>(nullptr, self), 1;
        };
        const auto picture = [](fz_context*, fz_device* self, fz_image*, fz_matrix toPage,
                                auto...) { forward<&Recorder::addPicture>(nullptr, self, toPage); };
        own.fill_image = picture;
        own.fill_image_mask = picture;
        own.begin_group = forward<&Recorder::beginGroup>;
        own.begin_mask = [](fz_context*, fz_device* self, auto...) {
            forward<&Recorder::enterMask>(nullptr, self, 1);
        };
        own.end_mask = [](fz_context*, fz_device* self, auto...) {
            forward<&Recorder::enterMask>(nullptr, self, -1);
        };
    }
    Q_DISABLE_COPY_MOVE(Recorder)
    ~Recorder() = default;

    Drawing record() &&
    {
        drawContents(m_context, m_page, device());
        drawTypedText(m_context, m_page, m_device.get());
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        return std::move(m_drawing);
    }

private:
    struct Device : SpellingDevice {
        Recorder* recorder;
    };

    /// An exception must not pass through MuPDF, so it waits until the page is done.
    template <auto Method, typename... Arguments>
    static void forward(fz_context* /*context*/, fz_device* self, Arguments... arguments)
    {
        Recorder& recorder = *static_cast<Device*>(self)->recorder;
        try {
            if (!recorder.m_failure) {
                (recorder.*Method)(arguments...);
            }
        } catch (...) {
            recorder.m_failure = std::current_exception();
        }
    }

    Device& device() { return static_cast<Device&>(*m_device); }

    QRectF clip() const
    {
        return boxOf(fz_device_current_scissor(m_context, m_device.get()))
               & QRectF({}, m_drawing.size);
    }

    Rgb colorOf(fz_colorspace* space, const float* color, fz_color_params parameters) const
    {
        std::array<float, 3> rgb{};
        call(fz_convert_color, m_context, space, color, fz_device_rgb(m_context), rgb.data(),
             nullptr, parameters);
        const auto byte = [](float share) {
            return share > 0 ? qRound(255 * std::min(share, 1.0F)) : 0;
        };
        return {byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
    }

    void fillText(const fz_text* text, fz_matrix toPage, fz_colorspace* space, const float* color,
                  float opacity, fz_color_params parameters)
    {
        addText(text, toPage,
                {.ink = {.isTransparent = opacity < minOpacity,
                         .color = opacity > 0.9 ? std::optional(colorOf(space, color, parameters))
                                                : std::nullopt}});
    }

    void strokeText(const fz_text* text, const fz_stroke_state* /*pen*/, fz_matrix toPage,
                    fz_colorspace* space, const float* color, float opacity,
                    fz_color_params parameters)
    {
        fillText(text, toPage, space, color, opacity, parameters);
    }

    /// A pattern or a gradient may then be painted through it.
    void clipText(const fz_text* text, fz_matrix toPage, fz_rect /*scissor*/)
    {
        m_drawing.isBlended = true;
        addText(text, toPage, {});
    }

    void ignoreText(const fz_text* text, fz_matrix toPage)
    {
        addText(text, toPage, {.isUnpainted = true});
    }

    void addText(const fz_text* text, fz_matrix toPage, Drawing::Glyph style)
    {
        // Text that is both filled and outlined comes twice.
        if (text == m_lastText.get() || m_masks > 0) {
            return;
        }
        m_lastText = {fz_keep_text(m_context, text), {m_context, fz_drop_text}};
        style.patchesBelow = m_drawing.patches.size();
        addGlyphs(m_drawing, m_context, *text, toPage, style, clip());
    }

    /// Writers spell out ligatures and the like in this way. It could also pass off any text as
    /// what the page shows, so it is believed only where it is about as long.
    void spell(const char* text)
    {
        auto& glyphs = m_drawing.glyphs;
        const auto count = qsizetype(glyphs.size() - std::min(m_spelledFrom, glyphs.size()));
        if (count > 0 && count <= 8 && m_spelling.size() <= 3 * count + 5) {
            glyphs[m_spelledFrom].span.text = m_spelling;
            glyphs[m_spelledFrom].span.right = glyphs.back().span.right;
            glyphs.resize(m_spelledFrom + 1);
        }
        m_spelling = QString::fromUtf8(text);
        m_spelledFrom = text != nullptr ? glyphs.size() : std::numeric_limits<std::size_t>::max();
    }

    void fillPath(const fz_path* path, int /*isEvenOdd*/, fz_matrix toPage, fz_colorspace* space,
                  const float* color, float opacity, fz_color_params parameters)
    {
        const QRectF box = boxOf(call(fz_bound_path, m_context, path, nullptr, toPage));
        const bool isPlain = opacity == 1 && isRectangle(path, toPage, box);
        addShape({box & clip(),
                  isPlain ? std::optional(colorOf(space, color, parameters)) : std::nullopt});
    }

    void strokePath(const fz_path* path, const fz_stroke_state* pen, fz_matrix toPage,
                    fz_colorspace* /*space*/, const float* /*color*/, float /*opacity*/,
                    fz_color_params /*parameters*/)
    {
        const double margin = std::max(pen->linewidth * fz_matrix_expansion(toPage) / 2.0, 0.1);
        const QRectF box = boxOf(call(fz_bound_path, m_context, path, nullptr, toPage))
                               .adjusted(-margin, -margin, margin, margin);
        if (2 * margin >= minPatchPoints || box.height() < minPatchPoints) {
            addShape({box & clip()});
        }
    }

    bool isRectangle(const fz_path* path, fz_matrix toPage, const QRectF& box) const
    {
        std::vector<fz_point> points;
        const auto add = [](fz_context*, void* list, float x, float y, auto...) {
            static_cast<std::vector<fz_point>*>(list)->push_back({x, y});
        };
        const fz_path_walker walker{
            .moveto = add, .lineto = add, .curveto = add, .closepath = [](fz_context*, void*) {}};
        call(fz_walk_path, m_context, path, &walker, static_cast<void*>(&points));
        QSet<int> corners;
        for (const fz_point point : points) {
            const auto [x, y] = fz_transform_point(point, toPage);
            const bool isCorner =
                std::min(std::abs(x - box.left()), std::abs(x - box.right())) < 0.01
                && std::min(std::abs(y - box.top()), std::abs(y - box.bottom())) < 0.01;
            corners.insert(isCorner ? int(x < box.center().x()) + 2 * int(y < box.center().y())
                                    : -1);
        }
        return points.size() <= 5 && corners.size() == 4 && !corners.contains(-1);
    }

    void addPicture(fz_matrix toPage)
    {
        const QRectF box = boxOf(fz_transform_rect(fz_unit_rect, toPage)) & clip();
        m_drawing.pictureArea += m_masks == 0 ? box.width() * box.height() : 0;
        addShape({box});
    }

    void fillClip() { addShape({clip()}); }

    void beginGroup(fz_rect /*area*/, fz_colorspace* /*space*/, int /*isIsolated*/,
                    int /*isKnockout*/, int blendMode, float opacity)
    {
        m_drawing.isBlended = m_drawing.isBlended || blendMode != FZ_BLEND_NORMAL || opacity < 1;
    }

    /// What is drawn inside a mask only shapes it.
    void enterMask(int step)
    {
        m_masks += step;
        m_drawing.isBlended = true;
    }

    void addShape(const Drawing::Patch& patch)
    {
        // Past this many, looking at the pixels is quicker than looking through the patches.
        if (m_drawing.patches.size() == maxPatches) {
            m_drawing.isBlended = true;
        } else if (std::min(patch.box.width(), patch.box.height()) >= minPatchPoints) {
            m_drawing.patches.push_back(patch);
        } else if (patch.box.width() >= minPatchPoints && m_drawing.rules.size() < maxPatches) {
            m_drawing.rules.push_back(patch.box);
        }
    }

    fz_context* m_context;
    fz_page* m_page;
    Owned<fz_device> m_device;
    Owned<const fz_text> m_lastText;
    Drawing m_drawing;
    std::exception_ptr m_failure;
    int m_masks = 0;
    QString m_spelling;
    std::size_t m_spelledFrom = std::numeric_limits<std::size_t>::max();
};

} // namespace

Drawing recordPage(fz_context* context, fz_page* page)
{
    return Recorder(context, page).record();
}

} // namespace pairmark::pdf
