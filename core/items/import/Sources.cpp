#include "core/items/import/Sources.h"

#include "core/base/Concurrently.h"
#include "core/base/Files.h"
#include "core/formats/Documents.h"
#include "core/items/import/ColumnNames.h"
#include "core/items/import/DocumentItems.h"
#include "core/items/import/ItemTable.h"
#include "core/items/import/PdfSplit.h"
#include "core/items/import/Table.h"

#include <deque>

namespace pairmark {
namespace {

/// A spreadsheet saves cells with tabs between them under the ending of plain text.
bool isSavedSheet(const SourceFile& file, const ImportOptions& options)
{
    try {
        const QByteArray bytes = file.read(limits::textFileBytes);
        return bytes.first(std::min<qsizetype>(bytes.size(), 5000)).contains('\t')
               && startsWithHeader(textOf(bytes, options.encodingOf(sha256(bytes))));
    } catch (const Error&) {
        // Reading it as a document names the cause.
        return false;
    }
}

bool holdsManyItems(const SourceFile& file, const ImportOptions& options)
{
    if (file.suffix() == u"txt") {
        return !options.textColumn.isEmpty() || isSavedSheet(file, options);
    }
    return tableSuffixes().contains(file.suffix())
           || (file.suffix() == u"pdf" && !options.split.isEmpty());
}

Intake readTableItems(const SourceFile& file, ImportOptions options, Monitor& monitor)
{
    const QByteArray digest = sha256(file.read(limits::tableBytes));
    options.encoding = options.encodingOf(digest);
    return {.items = readItemTable(file, options, monitor),
            .encodings = {{digest, options.encoding}}};
}

Intake readManyItems(const SourceFile& file, const ImportOptions& options, Monitor& monitor)
{
    try {
        return file.suffix() != u"pdf" ? readTableItems(file, options, monitor)
                                       : readSplitPdf(file, options, monitor);
    } catch (const Unreadable& problem) {
        return {.skipped = {problem.about(shownPath(file.path))}};
    } catch (const Error& error) {
        monitor.throwIfCancelled();
        return {.skipped = {error.message()}, .choices = error.choices()};
    }
}

/// A file that gives none is still news if it is a later attempt at an item.
void requireSomeText(const Intake& intake, const QStringList& paths, const EarlierImports& earlier)
{
    const auto isKnown = [&](const QString& identifier) {
        return earlier.identifiers.contains(identifier);
    };
    const auto isNews = [&](const IncomingItem& item) {
        return item.hasText() || isKnown(item.identifier);
    };
    if (std::ranges::any_of(intake.items, isNews)
        || std::ranges::any_of(intake.unread.keys(), isKnown)) {
        return;
    }
    if (intake.skipped.isEmpty()) {
        throw inputError(
            Tr::tr("There is nothing to import in %1.").arg(shownPath(paths.join(u", "))));
    }
    throw inputError(
        intake.skipped.size() == 1
            ? intake.skipped.front()
            : Tr::tr("None of the %1 files can be imported:\n%2")
                  .arg(QString::number(intake.skipped.size()), intake.skipped.join(u'\n')),
        intake.choices);
}

} // namespace

Intake readSources(const QStringList& paths, const ImportOptions& options, Monitor& monitor)
{
    // A mistake in an option is not any one file's fault.
    decodeText({}, options.encoding);
    if (!options.split.isEmpty()) {
        const PdfSplit check(options.split);
    }
    Intake intake;
    std::vector<SourceFile> files = listFiles(paths, intake.skipped, monitor);
    const std::vector<lms::Submission> submissions = lms::takeSubmissions(files);

    std::vector<Intake> parts(submissions.size() + files.size());
    std::deque<bool> isUnread(parts.size());
    ProgressMeter meter(monitor, Tr::tr("Reading files"), std::ssize(parts));
    forEachConcurrently(parts.size(), meter, [&](std::size_t index) {
        if (index >= files.size()) {
            parts[index] = readSubmission(submissions[index - files.size()], options);
        } else if (holdsManyItems(files[index], options)) {
            isUnread[index] = true;
        } else {
            parts[index] = readDocumentItem(files[index], options);
        }
    });
    // Among documents, a table that the user did not single out is as likely a class list.
    const bool hasDocuments =
        std::ranges::any_of(parts, [](const Intake& part) { return !part.items.empty(); });
    const auto tableOptions = [&](const SourceFile& file) {
        ImportOptions own = options;
        own.guessesTextColumn = !hasDocuments || paths.contains(file.path);
        return own;
    };
    for (std::size_t index = 0; index < parts.size(); ++index) {

        intake.add(isUnread[index]
                       ? readManyItems(files[index], tableOptions(files[index]), monitor)
                       : std::move(parts[index]));
        if (std::ssize(intake.items) > limits::items) {
            throw inputError(
                Tr::tr("That is more than the limit of %L1 items.").arg(limits::items));
        }
    }
    requireSomeText(intake, paths, options.earlier);
    return intake;
}

Intake readPasted(const QString& text, const ImportOptions& options, Monitor& monitor)
{
    const QString name = Tr::tr("pasted");
    const QString trimmed = withPlainLineEnds(text).trimmed();
    const QStringList header = trimmed.left(5000).section(u'\n', 0, 0).split(u'\t');
    ImportOptions unicode = options;
    unicode.encoding.clear();
    const bool isCells =
        !options.textColumn.isEmpty()
        || (header.size() > 1 && std::ranges::any_of(header, isTextName, foldedName));
    const SourceFile file =
        SourceFile::inMemory(name + (isCells ? u".tsv"_s : u".txt"_s), text.toUtf8());
    Intake intake =
        isCells ? readManyItems(file, unicode, monitor) : readDocumentItem(file, unicode);
    requireSomeText(intake, {name}, {});
    if (!isCells) {
        intake.items.front().naming = IncomingItem::Naming::Position;
    }
    return intake;
}

QStringList importableSuffixes()
{
    return documentSuffixes() + tableSuffixes() + QStringList{u"eml"_s, u"zip"_s};
}

} // namespace pairmark
