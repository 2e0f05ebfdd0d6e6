#include "core/items/import/SourceFiles.h"

#include "core/base/Files.h"
#include "core/formats/Extract.h"
#include "core/formats/Zip.h"
#include "core/items/import/Incoming.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

namespace pairmark {
namespace {

bool isLitter(const QString& relativePath)
{
    static const QRegularExpression litter(
        uR"((?i)(^|/)(\.(?!\.?/)|~\$|__MACOSX/|(thumbs\.db|desktop\.ini|Icon\r)$))"_s);
    return relativePath.contains(litter);
}

void sortNaturally(std::vector<SourceFile>& files)
{
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::sort(files, natural, &SourceFile::relativePath);
}

class Lister {
public:
    Lister(QStringList& skipped, Monitor& monitor)
        : m_skipped(skipped)
        , m_meter(monitor, Tr::tr("Finding files"))
    {}

    std::vector<SourceFile> files;

    void addPath(const QString& path)
    {
        const QFileInfo named(path);
        if (!named.exists()) {
            throw inputError(Tr::tr("%1 does not exist.").arg(shownPath(path)));
        }
        if (!named.isDir()) {
            add(SourceFile::onDisk(path), {}, 0);
            return;
        }
        const QDir folder(named.absoluteFilePath());
        std::vector<SourceFile> found;
        for (QDirIterator each(path, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            found.push_back(SourceFile::onDisk(file.filePath()));
            found.back().relativePath = folder.relativeFilePath(file.absoluteFilePath());
            count();
        }
        addAll(std::move(found), 0);
    }

private:
    void addAll(std::vector<SourceFile> found, int depth)
    {
        std::erase_if(found, [](const SourceFile& file) { return isLitter(file.relativePath); });
        sortNaturally(found);
        for (const SourceFile& file : found) {
            add(file, file.identifier() + u'/', depth);
        }
    }

    /// `prefix` goes before the names of an archive's entries.
    void add(const SourceFile& file, const QString& prefix, int depth)
    {
        if (file.suffix() != u"zip") {
            files.push_back(file);
            return;
        }
        m_unpacked = depth == 0 ? 0 : m_unpacked;
        try {
            addAll(entriesOf(file, prefix, depth), depth + 1);
        } catch (const Unreadable& problem) {
            m_skipped.append(problem.about(shownPath(file.path)));
        }
    }

    std::vector<SourceFile> entriesOf(const SourceFile& file, const QString& prefix, int depth)
    {
        if (depth == limits::archiveDepth) {
            throw Unreadable(Tr::tr("archives are nested deeper than the limit of %1")
                                 .arg(limits::archiveDepth));
        }
        // An inner archive is held in memory.
        m_held += depth > 0 && file.size <= limits::documentBytes ? file.size : 0;
        if (depth > 0 && m_held > limits::unpackedBytes / 10) {
            throw Unreadable(
                Tr::tr("the archives inside archives come to more than the limit of %L1 MB")
                    .arg(limits::unpackedBytes / 10'000'000));
        }
        const auto archive = depth == 0 ? std::make_shared<Zip>(file.path)
                                        : std::make_shared<Zip>(file.read(limits::documentBytes));
        std::vector<SourceFile> entries;
        qint64 unpacked = m_unpacked;
        for (const Zip::Entry& entry : archive->entries()) {
            unpacked += entry.size;
            if (unpacked > limits::unpackedBytes) {
                throw Unreadable(Tr::tr("it unpacks to more than the limit of %L1 MB")
                                     .arg(limits::unpackedBytes / 1'000'000));
            }
            entries.push_back({file.path + u'/' + entry.name, file.fullPath + u'/' + entry.name,
                               prefix + entry.name, entry.size,
                               [archive, entry] { return archive->read(entry); }});
            count();
        }
        m_unpacked = unpacked;
        return entries;
    }

    void count()
    {
        m_meter.step();
        if (++m_count > limits::files) {
            throw inputError(
                Tr::tr("That is more than the limit of %L1 files.").arg(limits::files));
        }
    }

    QStringList& m_skipped;
    ProgressMeter m_meter;
    qsizetype m_count = 0;
    qint64 m_unpacked = 0;
    qint64 m_held = 0;
};

} // namespace

SourceFile SourceFile::onDisk(const QString& path)
{
    const QFileInfo file(path);
    return {path, file.canonicalFilePath(), file.fileName(), file.size(),
            [path] { return readFile(path); }};
}

SourceFile SourceFile::inMemory(const QString& name, const QByteArray& bytes)
{
    return {name, name + u'/' + QString::fromLatin1(sha256(bytes).toHex()), name, bytes.size(),
            [bytes] { return bytes; }};
}

QString SourceFile::suffix() const
{
    const QString name = relativePath.section(u'/', -1);
    return name.contains(u'.') ? name.section(u'.', -1).toLower() : QString();
}

QString SourceFile::identifier() const
{
    const QString stem = suffix().isEmpty() ? relativePath : relativePath.section(u'.', 0, -2);
    return stem.normalized(QString::NormalizationForm_C);
}

QByteArray SourceFile::read(qint64 maxBytes) const
{
    if (size > maxBytes) {
        throw Unreadable::tooLarge(maxBytes);
    }
    return fetch();
}

std::vector<SourceFile> listFiles(const QStringList& paths, QStringList& skipped, Monitor& monitor)
{
    Lister lister(skipped, monitor);
    for (const QString& path : paths) {
        lister.addPath(path);
    }
    QSet<QString> seen;
    std::erase_if(lister.files, [&](const SourceFile& file) {
        const qsizetype before = seen.size();
        seen.insert(file.fullPath);
        return seen.size() == before;
    });
    return std::move(lister.files);
}

QString sourceOf(const QString& fullPath)
{
    return QString::fromLatin1(sha256(fullPath.toUtf8()).first(8).toHex());
}

} // namespace pairmark
