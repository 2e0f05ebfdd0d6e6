#include "core/formats/Documents.h"

#include "core/base/Files.h"
#include "core/formats/Html.h"
#include "core/formats/Mail.h"
#include "core/formats/notation/Symbols.h"
#include "core/formats/office/Docx.h"
#include "core/formats/office/LegacyWord.h"
#include "core/formats/office/Odt.h"
#include "core/formats/office/Rtf.h"
#include "core/formats/pdf/Pdf.h"

#include <QStringEncoder>

namespace pairmark {
namespace {

const QStringList markdownSuffixes{u"md"_s, u"markdown"_s};
const QStringList htmlSuffixes{u"html"_s, u"htm"_s};
const QStringList textSuffixes = QStringList{u"txt"_s} + markdownSuffixes + htmlSuffixes;

bool isCompoundFile(const QByteArray& bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0");
}

Extract readPackage(const QByteArray& bytes, const PartReader& readPart)
{
    const Zip zip(bytes);
    const Parts parts = zip.parts(limits::documentPartBytes);
    return parts(u"mimetype"_s).contains("opendocument") ? readOdt(parts)
                                                         : readDocx(parts, readPart);
}

Extract unreadPart(const QByteArray& /*bytes*/, const QString& /*suffix*/)
{
    return {unreadablePart.toString()};
}

/// A part of a part is not read, so that a document cannot hold itself.
Extract readEmbedded(const QByteArray& bytes, const QString& suffix)
{
    try {
        if (bytes.startsWith("PK\3\4")) {
            return readPackage(bytes, unreadPart);
        }
        if (suffix.startsWith(u"mht")) {
            return readMail(bytes).body;
        }
        if (!bytes.isEmpty() && !isCompoundFile(bytes)) {
            return readDocument(bytes, suffix == u"xhtml" ? u"html"_s : suffix, {});
        }
    } catch (const Unreadable&) {
        return unreadPart(bytes, suffix);
    }
    return unreadPart(bytes, suffix);
}

} // namespace

const QStringList& documentSuffixes()
{
    static const QStringList suffixes =
        QStringList{u"docx"_s, u"doc"_s, u"odt"_s, u"rtf"_s, u"pdf"_s} + textSuffixes;
    return suffixes;
}

qint64 maxDocumentBytes(const QString& suffix)
{
    return textSuffixes.contains(suffix) ? limits::textFileBytes : limits::documentBytes;
}

Extract readDocument(const QByteArray& bytes, const QString& suffix, const QString& encoding)
{
    if (bytes.isEmpty()) {
        return {};
    }
    if (bytes.startsWith("PK\3\4")) {
        return readPackage(bytes, readEmbedded);
    }
    if (bytes.startsWith("{\\rtf")) {
        return readRtf(bytes);
    }
    if (isCompoundFile(bytes)) {
        requireUnlockedOffice(bytes);
        return readPackage(convertedToDocx(bytes), unreadPart);
    }
    if (bytes.startsWith("%PDF-") || (suffix == u"pdf" && isPdf(bytes))) {
        Pdf pdf(bytes);
        return pdf.read({1, pdf.pageCount()});
    }
    // Web applications export pages under Word's ending.
    if (htmlSuffixes.contains(suffix) || (suffix == u"doc" && bytes.trimmed().startsWith('<'))) {
        const QString declared = declaredEncoding(bytes);
        return readHtml(textOf(bytes, encoding.isEmpty() ? declared : encoding));
    }
    if (!textSuffixes.contains(suffix)) {
        throw Unreadable(Tr::tr("it is damaged, or not really a .%1 file").arg(suffix));
    }
    const QString text = textOf(bytes, encoding);
    if (text.size() > limits::characters) {
        throw Unreadable::tooLong();
    }
    return markdownSuffixes.contains(suffix) ? readMarkdown(text) : Extract{text.trimmed()};
}

bool isPdf(const QByteArray& bytes)
{
    return bytes.left(1024).contains("%PDF-");
}

void requireUnlockedOffice(const QByteArray& bytes)
{
    static const QByteArray streamName =
        QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage"_s);
    if (isCompoundFile(bytes) && bytes.contains(streamName)) {
        throw Unreadable::locked();
    }
}

QString textOf(const QByteArray& bytes, const QString& encoding)
{
    if (const std::optional<QString> text = decodeText(bytes, encoding)) {
        return *text;
    }
    throw Unreadable(Tr::tr("it is not %1 text; save it as UTF-8, or name its encoding (for "
                            "example windows-1252)")
                         .arg(encoding.isEmpty() ? u"UTF-8"_s : encoding));
}

} // namespace pairmark
