#include "core/items/import/DocumentItems.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Documents.h"
#include "core/formats/Html.h"
#include "core/formats/Mail.h"
#include "core/items/Fingerprint.h"
#include "core/items/Screening.h"
#include "core/items/import/PdfSplit.h"
#include "core/items/lms/Pages.h"
#include "core/items/people/PartClues.h"

namespace pairmark {
namespace {

using Kind = Concern::Kind;

const QStringList linkSuffixes{u"gdoc"_s, u"url"_s, u"webloc"_s};
const QStringList pictureSuffixes{u"jpg"_s, u"jpeg"_s, u"png"_s, u"heic"_s, u"tif"_s, u"tiff"_s};

QString unknownKind(const SourceFile& file)
{
    return Tr::tr("%1 is not a kind of file that Pairmark reads.").arg(shownPath(file.path));
}

/// Gathers one item's text from its files.
class Assembly {
public:
    Assembly(IncomingItem item, const ImportOptions& options)
        : m_item(std::move(item))
        , m_options(options)
    {}

    Writer& writer() { return m_item.writer; }

    void addMail(const SourceFile& file)
    {
        m_item.isMail = true;
        Mail mail;
        add(file, [&] {
            mail = readMail(file.read(limits::mailBytes));
            return mail.body;
        });
        // An e-mail that only carries its attachments is not empty.
        if (mail.body.text.isEmpty() && !mail.attachments.empty()) {
            m_item.concerns.pop_back();
            m_skipped.removeLast();
        }
        if (!mail.senderAddress.isEmpty()) {
            m_item.writer.name = mail.senderName.contains(u'@') ? QString() : mail.senderName;
            m_item.metadata.emplace_back(u"email"_s, mail.senderAddress);
        }
        for (const auto& [name, bytes] : mail.attachments) {
            m_item.writer.labels.append(name.section(u'.', 0, -2));
            addFile(SourceFile::inMemory(file.path + u'/' + name, bytes));
        }
    }

    void addFile(const SourceFile& file)
    {
        const QString suffix = file.suffix();
        if (linkSuffixes.contains(suffix)) {
            addLink(file);
        } else if (documentSuffixes().contains(suffix)) {
            add(file, [&] {
                const QByteArray bytes = file.read(maxDocumentBytes(suffix));
                const QByteArray digest = sha256(bytes);
                const QString encoding =
                    isKnownText(bytes) ? QString() : m_options.encodingOf(digest);
                Extract extract = readDocument(bytes, suffix, encoding);
                m_encodings.insert(digest, encoding);
                return extract;
            });
        } else if (pictureSuffixes.contains(suffix)) {
            add(file, [] { return Extract{.hasPictures = true}; });
        } else {
            skip(file, Kind::Unreadable, unknownKind(file));
        }
    }

    void addLink(const SourceFile& file)
    {
        skip(file, Kind::Link,
             Tr::tr("%1 is only a link; download what it points to.").arg(shownPath(file.path)));
    }

    void add(const SourceFile& file, const std::function<Extract()>& read)
    {
        try {
            addExtract(file, read());
        } catch (const Unreadable& problem) {
            skip(file,
                 problem.cause() == Unreadable::Cause::Locked ? Kind::Locked : Kind::Unreadable,
                 problem.about(shownPath(file.path)));
        } catch (const Error& error) {
            skip(file, Kind::Unreadable, error.message());
        }
    }

    Intake finish()
    {
        if (m_texts.size() > 1 && std::ranges::contains(m_texts, cvKind, &Text::kind)) {
            for (const Text& each : m_texts) {
                const bool isNote = each.name.endsWith(u".eml")
                                    && std::ranges::count(m_texts, letterKind, &Text::kind) > 1
                                    && countWords(each.text) < 60;
                m_item.parts.push_back({.kind = isNote ? otherKind.toString() : each.kind(),
                                        .label = each.name.section(u'.', 0, -2),
                                        .text = each.text});
            }
            m_texts.clear();
        }
        QStringList names;
        for (const auto& [name, text] : m_texts) {
            m_item.text += m_item.text.isEmpty() ? text : u"\n\n"_s + text;
            names.append(name);
        }
        if (names.size() > 1) {
            m_item.concerns.push_back({Kind::SeveralFiles, names.join(u", ")});
        }
        return {.items = {std::move(m_item)}, .skipped = m_skipped, .encodings = m_encodings};
    }

private:
    struct Text {
        QString name;
        QString text;

        QString kind() const { return kindOfDocument(name, text); }
    };

    static QString nameOf(const SourceFile& file) { return file.path.section(u'/', -1); }

    bool isKnownText(const QByteArray& bytes) const
    {
        return !m_options.replace && !m_options.encoding.isEmpty()
               && m_options.earlier.textDigests.contains(
                   sha256(decodeText(bytes, {}).value_or(QString()).trimmed().toUtf8()));
    }

    void addExtract(const SourceFile& file, const Extract& extract)
    {
        const QString path = shownPath(file.path);
        if (!extract.hidden.isEmpty()) {
            m_item.concerns.push_back({Kind::Hidden, extract.hidden});
        }
        if (isBareLink(extract.text)) {
            addLink(file);
        } else if (extract.text.isEmpty() && extract.hasPictures) {
            skip(file, Kind::Scan,
                 Tr::tr("%1 is a scan or a picture, with no text to read.").arg(path));
        } else if (extract.text.isEmpty()) {
            skip(file, Kind::Empty, Tr::tr("%1 is empty.").arg(path));
        } else {
            addText(file, extract);
        }
    }

    void addText(const SourceFile& file, const Extract& extract)
    {
        // People hand in the same work twice, as a document and as its PDF. The PDF reads worse.
        const auto twin = std::ranges::find_if(m_texts, [&](const Text& earlier) {
            return Fingerprint(earlier.text).isCloseTo(Fingerprint(extract.text));
        });
        if (twin == m_texts.end()) {
            m_texts.push_back({nameOf(file), extract.text});
        } else {
            const QString dropped = file.suffix() == u"pdf"
                                        ? nameOf(file)
                                        : std::exchange(*twin, {nameOf(file), extract.text}).name;
            m_skipped.append(Tr::tr("%1 has much the same text as %2.").arg(dropped, twin->name));
            m_item.concerns.push_back({Kind::SeveralFiles, twin->name});
        }
        if (extract.hasUnreadPages) {
            m_item.concerns.push_back({Kind::Scan, nameOf(file)});
        }
        if (extract.isRecognised) {
            m_item.concerns.push_back({Kind::Recognised, nameOf(file)});
        }
        m_item.writer.labels.append(extract.author);
    }

    void skip(const SourceFile& file, Kind kind, const QString& sentence)
    {
        m_skipped.append(sentence);
        // The project is not to hold the path.
        const QString bare = QString(sentence).replace(shownPath(file.path), nameOf(file));
        m_item.concerns.push_back({kind, kind == Kind::Unreadable ? bare : nameOf(file)});
    }

    IncomingItem m_item;
    const ImportOptions& m_options;
    QHash<QByteArray, QString> m_encodings;
    std::vector<Text> m_texts;
    QStringList m_skipped;
};

Extract readPage(const SourceFile& file, lms::Page (*read)(const QString&), Writer& writer)
{
    const lms::Page page = read(textOf(file.read(limits::textFileBytes), {}));
    writer.name = page.name.isEmpty() ? writer.name : page.name;
    return readHtml(page.html);
}

} // namespace

Intake readDocumentItem(const SourceFile& file, const ImportOptions& options)
{
    const bool isMail = file.suffix() == u"eml";
    if (!isMail && !documentSuffixes().contains(file.suffix())
        && !linkSuffixes.contains(file.suffix())) {
        return {
            .skipped = {unknownKind(file)},
            .unread = {{file.identifier(), unknownKind({.path = file.path.section(u'/', -1)})}}};
    }
    Assembly assembly({.identifier = file.identifier(),
                       .naming = IncomingItem::Naming::Name,
                       .writer = {.labels = {file.identifier()}},
                       .source = sourceOf(file.fullPath)},
                      options);
    isMail ? assembly.addMail(file) : assembly.addFile(file);
    return assembly.finish();
}

Intake readSubmission(const lms::Submission& submission, const ImportOptions& options)
{
    using enum lms::Label::Content;
    Assembly assembly(submission.item, options);
    for (const auto& [file, label] : submission.files) {
        assembly.writer().labels.append(label.fileName.section(u'.', 0, -2));
        if (label.content == Upload) {
            assembly.addFile(file);
        } else if (label.content == Link) {
            assembly.addLink(file);
        } else if (label.content == Typed) {
            assembly.add(file, [&, &page = file] {
                return readPage(page, lms::readCanvasPage, assembly.writer());
            });
        }
    }
    for (const auto& [file, label] : submission.files) {
        if (label.content != Receipt) {
            continue;
        }
        // Beside an upload, what was typed is a note to the teacher, and only the name is wanted.
        Assembly note({}, options);
        (submission.files.size() > 1 ? note : assembly).add(file, [&, &receipt = file] {
            return readPage(receipt, lms::readBlackboardReceipt, assembly.writer());
        });
    }
    return assembly.finish();
}

Intake readSplitPdf(const SourceFile& file, const ImportOptions& options, Monitor& monitor)
{
    Pdf pdf(file.read(limits::documentBytes));
    const std::vector<PageRange> parts = PdfSplit(options.split).partsOf(pdf);
    ProgressMeter meter(monitor, Tr::tr("Splitting"), std::ssize(parts));
    Intake intake;
    for (const PageRange& part : parts) {
        const QString pages = u"%1-%2"_s.arg(part.first).arg(part.last);
        Assembly assembly(
            {.identifier = part.title.isEmpty() ? file.identifier() + u" p"_s + pages : part.title,
             .naming = IncomingItem::Naming::Name,
             .writer = {.name = part.title},
             .source = sourceOf(file.fullPath),
             .metadata = {{u"pages"_s, pages}}},
            options);
        assembly.add({.path = Tr::tr("%1 (pages %2)").arg(file.path, pages)},
                     [&] { return pdf.read(part); });
        intake.add(assembly.finish());
        meter.step();
    }
    return intake;
}

} // namespace pairmark
