#include "core/formats/pdf/Pdf.h"

#include "core/formats/pdf/Engine.h"
#include "core/formats/pdf/Lines.h"
#include "core/formats/pdf/Margins.h"
#include "core/formats/pdf/PageReader.h"
#include "core/formats/pdf/Paragraphs.h"

namespace pairmark {
namespace {

double depthOf(const pdf::Line& line, const pdf::Page& page)
{
    // Turning the page about its corner makes some positions negative.
    const double height = line.quarterTurns % 2 == 0 ? page.height : page.width;
    return line.baseline / height + (line.quarterTurns == 1 || line.quarterTurns == 2 ? 1 : 0);
}

} // namespace

Pdf::Pdf(QByteArray bytes)
    : m_engine(std::make_unique<pdf::Engine>(std::move(bytes)))
{
    if (pageCount() < 1) {
        throw Unreadable::damaged();
    }
    if (pageCount() > limits::pdfPages) {
        throw Unreadable(Tr::tr("it has more than the limit of %L1 pages").arg(limits::pdfPages));
    }
}

Pdf::~Pdf() = default;

int Pdf::pageCount() const
{
    return pdf::call(fz_count_pages, m_engine->context(), m_engine->document());
}

std::vector<PageRange> Pdf::bookmarkedParts()
{
    const auto outline =
        pdf::made(fz_drop_outline, fz_load_outline, m_engine->context(), m_engine->document());
    const bool isHeading = outline && outline->next == nullptr && outline->down != nullptr;
    std::vector<PageRange> parts;
    for (const fz_outline* bookmark = isHeading ? outline->down : outline.get();
         bookmark != nullptr; bookmark = bookmark->next) {
        if (const int page = bookmark->page.page + 1; page >= 1 && page <= pageCount()) {
            parts.push_back({page, pageCount(), QString::fromUtf8(bookmark->title).simplified()});
        }
    }
    std::ranges::stable_sort(parts, {}, &PageRange::first);
    for (std::size_t index = 1; index < parts.size(); ++index) {
        if (parts[index].first == parts[index - 1].first) {
            throw Unreadable(Tr::tr("two of its bookmarks lead to page %1; split it by page ranges")
                                 .arg(parts[index].first));
        }
        parts[index - 1].last = parts[index].first - 1;
    }
    return parts;
}

QByteArray Pdf::copyOf(const PageRange& pages) const
{
    using pdf::call;
    using pdf::made;
    fz_context* context = m_engine->context();
    const auto copy = made(pdf_drop_document, pdf_create_document, context);
    const auto shared = made(pdf_drop_graft_map, pdf_new_graft_map, context, copy.get());
    for (int number = pages.first; number <= pages.last; ++number) {
        call(pdf_graft_mapped_page, context, shared.get(), -1,
             pdf_specifics(context, m_engine->document()), number - 1);
    }
    const auto properties = made(pdf_drop_obj, pdf_add_new_dict, context, copy.get(), 1);
    const QByteArray title = pages.title.toUtf8();
    call(pdf_dict_put_text_string, context, properties.get(), PDF_NAME(Title), title.constData());
    call(pdf_dict_put, context, pdf_trailer(context, copy.get()), PDF_NAME(Info), properties.get());

    const auto buffer = made(fz_drop_buffer, fz_new_buffer, context, 0UZ);
    const auto output = made(fz_drop_output, fz_new_output_with_buffer, context, buffer.get());
    call(pdf_write_document, context, copy.get(), output.get(), &pdf_default_write_options);
    call(fz_close_output, context, output.get());
    return {reinterpret_cast<const char*>(buffer->data), qsizetype(buffer->len)};
}

Extract Pdf::read(const PageRange& pages)
{
    Extract extract{.author = m_engine->property(FZ_META_INFO_AUTHOR)};
    std::vector<pdf::Line> lines;
    qsizetype glyphs = 0;
    for (int number = pages.first; number <= pages.last; ++number) {
        const pdf::Page page = pdf::readPage(*m_engine, number);
        glyphs += std::ssize(page.glyphs) + std::ssize(page.hiddenGlyphs);
        if (glyphs > limits::characters) {
            throw Unreadable::tooLong();
        }
        for (pdf::Line& line : pdf::linesOf(page.glyphs)) {
            line.page = number - pages.first;
            line.depth = depthOf(line, page);
            lines.push_back(std::move(line));
        }
        for (const pdf::Line& line : pdf::linesOf(page.hiddenGlyphs)) {
            extract.hidden += line.text + u' ';
        }
        // A stamp or a page number is no reason to think that a scan has been read.
        extract.hasUnreadPages =
            extract.hasUnreadPages || (page.hasPicture && page.glyphs.size() < 60);
        extract.hasPictures = extract.hasPictures || page.hasPicture;
        extract.isRecognised = extract.isRecognised || page.isRecognised;
    }
    pdf::dropRunningText(lines, pages.last - pages.first + 1);
    pdf::moveFootnotesLast(lines);
    extract.text = pdf::paragraphsOf(lines, m_engine->property(FZ_META_INFO_PRODUCER)
                                                + m_engine->property(FZ_META_INFO_CREATOR));
    extract.hidden = extract.hidden.simplified();
    return extract;
}

} // namespace pairmark
