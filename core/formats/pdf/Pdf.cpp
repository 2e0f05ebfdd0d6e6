#include "core/formats/pdf/Pdf.h"

#include "core/formats/pdf/Drawing.h"
#include "core/formats/pdf/Lines.h"
#include "core/formats/pdf/Margins.h"
#include "core/formats/pdf/PageReader.h"
#include "core/formats/pdf/Paragraphs.h"

#include <ErrorCodes.h>
#include <GlobalParams.h>
#include <Link.h>
#include <Outline.h>
#include <PDFDoc.h>

namespace pairmark {
namespace {

std::unique_ptr<PDFDoc> open(const QByteArray& bytes)
{
    // Poppler would print every flaw that it works around.
    static const GlobalParamsIniter settings([](ErrorCategory, Goffset, const char*) {});
    // The document deletes the stream.
    return std::make_unique<PDFDoc>(
        new MemStream(bytes.constData(), 0, bytes.size(), Object(objNull)));
}

/// 0 if it leads nowhere in this document.
int pageOf(const OutlineItem& bookmark, PDFDoc& document)
{
    if (!bookmark.getAction() || bookmark.getAction()->getKind() != actionGoTo) {
        return 0;
    }
    const auto* link = static_cast<const LinkGoTo*>(bookmark.getAction());
    const std::unique_ptr<LinkDest> named =
        link->getNamedDest() ? document.findDest(link->getNamedDest()) : nullptr;
    const LinkDest* place = named ? named.get() : link->getDest();
    if (!place) {
        return 0;
    }
    return place->isPageRef() ? document.findPage(place->getPageRef()) : place->getPageNum();
}

QString propertyText(const std::unique_ptr<GooString>& value)
{
    return value ? pdf::decodedString(*value) : QString();
}

double depthOf(const pdf::Line& line, const pdf::Page& page)
{
    // Turning the page about its corner makes some positions negative.
    const double height = line.quarterTurns % 2 == 0 ? page.height : page.width;
    return line.baseline / height + (line.quarterTurns == 1 || line.quarterTurns == 2 ? 1 : 0);
}

} // namespace

Pdf::Pdf(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_document(open(m_bytes))
{
    if (!m_document->isOk() || pageCount() < 1) {
        throw m_document->getErrorCode() == errEncrypted ? Unreadable::locked()
                                                         : Unreadable::damaged();
    }
    if (pageCount() > limits::pdfPages) {
        throw Unreadable(Tr::tr("it has more than the limit of %L1 pages").arg(limits::pdfPages));
    }
}

Pdf::~Pdf() = default;

int Pdf::pageCount() const
{
    return m_document->getNumPages();
}

std::vector<PageRange> Pdf::bookmarkedParts()
{
    const std::vector<OutlineItem*>* bookmarks = m_document->getOutline()->getItems();
    if (bookmarks && bookmarks->size() == 1 && bookmarks->front()->hasKids()) {
        bookmarks = bookmarks->front()->getKids();
    }
    std::vector<PageRange> parts;
    for (const OutlineItem* bookmark : bookmarks ? *bookmarks : std::vector<OutlineItem*>()) {
        if (const int page = pageOf(*bookmark, *m_document); page >= 1 && page <= pageCount()) {
            const std::u32string title(bookmark->getTitle(),
                                       bookmark->getTitle() + bookmark->getTitleLength());
            parts.push_back({page, pageCount(), QString::fromStdU32String(title).simplified()});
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

Extract Pdf::read(const PageRange& pages)
{
    Extract extract{.author = propertyText(m_document->getDocInfoAuthor())};
    std::vector<pdf::Line> lines;
    qsizetype glyphs = 0;
    for (int number = pages.first; number <= pages.last; ++number) {
        const pdf::Page page = pdf::readPage(*m_document, number);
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
    extract.text = pdf::paragraphsOf(lines, propertyText(m_document->getDocInfoProducer())
                                                + propertyText(m_document->getDocInfoCreator()));
    extract.hidden = extract.hidden.simplified();
    return extract;
}

} // namespace pairmark
