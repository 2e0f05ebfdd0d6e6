#include "core/intake/Sources.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/intake/ItemTable.h"

#include <QCollator>
#include <QDirIterator>

namespace pairmark {
namespace {

const QStringList documentSuffixes{u"txt"_s, u"md"_s, u"markdown"_s};
const QStringList tableSuffixes{u"csv"_s, u"tsv"_s};

struct Source {
    QString path;
    QString identifier; ///< The path below the folder that was named, without its ending.
};

Source sourceIn(const QDir& folder, const QFileInfo& file)
{
    const QString stem = file.absoluteDir().filePath(file.completeBaseName());
    return {file.filePath(),
            folder.relativeFilePath(stem).normalized(QString::NormalizationForm_C)};
}

std::vector<Source> listFolder(const QString& path)
{
    std::vector<Source> sources;
    const QDir folder(QFileInfo(path).absoluteFilePath());
    // Hidden files and folders are the system's, not submissions.
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        sources.push_back(sourceIn(folder, files.nextFileInfo()));
    }
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::sort(sources, natural, &Source::path);
    return sources;
}

std::vector<Source> listSources(const QStringList& paths)
{
    std::vector<Source> sources;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!file.exists()) {
            throw inputError(Tr::tr("%1 does not exist.").arg(shownPath(path)));
        }
        if (file.isDir()) {
            std::ranges::move(listFolder(path), std::back_inserter(sources));
        } else {
            sources.push_back(sourceIn(file.absoluteDir(), file));
        }
    }
    QSet<QString> seen;
    std::erase_if(sources, [&](const Source& source) {
        const qsizetype before = seen.size();
        seen.insert(sourceOf(source.path));
        return seen.size() == before;
    });
    return sources;
}

std::vector<IncomingItem> readSource(const Source& source, const ImportOptions& options)
{
    const QString suffix = QFileInfo(source.path).suffix().toLower();
    if (tableSuffixes.contains(suffix) || (suffix == u"txt" && !options.textColumn.isEmpty())) {
        return readItemTable(source.path, options);
    }
    if (!documentSuffixes.contains(suffix)) {
        throw inputError(Tr::tr("%1 is not a kind of file that Pairmark reads (%2).")
                             .arg(shownPath(source.path), importableSuffixes().join(u", ")));
    }
    const QString text =
        readTextFile(source.path, options.encoding, limits::documentBytes).trimmed();
    if (text.isEmpty()) {
        throw inputError(Tr::tr("%1 is empty.").arg(shownPath(source.path)));
    }
    return {{.identifier = source.identifier,
             .naming = IncomingItem::Naming::Name,
             .text = text,
             .source = sourceOf(source.path)}};
}

} // namespace

QString sourceOf(const QString& path)
{
    return QString::fromLatin1(
        sha256(QFileInfo(path).canonicalFilePath().toUtf8()).first(8).toHex());
}

Intake readSources(const QStringList& paths, const ImportOptions& options, Monitor& monitor)
{
    const std::vector<Source> sources = listSources(paths);
    if (sources.empty()) {
        throw inputError(Tr::tr("There are no files in %1.").arg(shownPath(paths.join(u", "))));
    }
    Intake intake;
    ProgressMeter meter(monitor, Tr::tr("Reading files"), std::ssize(sources));
    for (const Source& source : sources) {
        try {
            std::ranges::move(readSource(source, options), std::back_inserter(intake.items));
        } catch (const Error& error) {
            intake.skipped.append(error.message());
        }
        if (std::ssize(intake.items) > limits::items) {
            throw inputError(
                Tr::tr("That is more than the limit of %L1 items.").arg(limits::items));
        }
        meter.step();
    }
    if (intake.items.empty()) {
        throw inputError(intake.skipped.size() == 1
                             ? intake.skipped.front()
                             : Tr::tr("None of the %1 files can be imported; for example: %2")
                                   .arg(QString::number(sources.size()), intake.skipped.front()));
    }
    return intake;
}

QStringList importableSuffixes()
{
    return documentSuffixes + tableSuffixes;
}

} // namespace pairmark
