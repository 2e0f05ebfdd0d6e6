#include "core/formats/office/LegacyWord.h"

#include "core/base/Files.h"
#include "core/formats/Extract.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>
#include <QtEndian>

#include <mutex>

namespace pairmark {
namespace {

constexpr int timeLimitMs = 120'000;

QString findLibreOffice()
{
    const QString onPath = QStandardPaths::findExecutable(u"soffice"_s);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(
                                  u"soffice"_s, {u"/Applications/LibreOffice.app/Contents/MacOS"_s,
                                                 u"C:/Program Files/LibreOffice/program"_s})
                            : onPath;
}

/// The text's stream starts on a sector's boundary, with a header whose flag fEncrypted is bit 0
/// of byte 11 ([MS-DOC] 2.5.2).
bool isEncrypted(const QByteArray& doc)
{
    constexpr qsizetype sector = 512;
    for (qsizetype start = sector; start + sector <= doc.size(); start += sector) {
        if (qFromLittleEndian<quint16>(doc.constData() + start) == 0xA5EC) {
            return (doc[start + 11] & 1) != 0;
        }
    }
    return false;
}

} // namespace

QByteArray convertedToDocx(const QByteArray& doc)
{
    if (isEncrypted(doc)) {
        throw Unreadable::locked();
    }
    const QString program = findLibreOffice();
    if (program.isEmpty()) {
        throw Unreadable(
            Tr::tr("it is in Word's old format; save it as .docx, or install LibreOffice"));
    }
    // A profile of our own keeps clear of a LibreOffice that is open, and serves one process at a
    // time. Its settings forbid macros, and fetching what the document links to.
    static const QTemporaryDir profile;
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    QDir(profile.path()).mkpath(u"user"_s);
    writeFile(profile.filePath(u"user/registrymodifications.xcu"_s),
              readFile(u":/libreoffice-settings.xcu"_s));

    const QTemporaryDir folder;
    writeFile(folder.filePath(u"document.doc"_s), doc);
    QProcess office;
    office.start(program, {u"-env:UserInstallation="_s
                               + QUrl::fromLocalFile(profile.path()).toString(QUrl::FullyEncoded),
                           u"--headless"_s, u"--convert-to"_s, u"docx"_s, u"--outdir"_s,
                           folder.path(), folder.filePath(u"document.doc"_s)});
    const QString converted = folder.filePath(u"document.docx"_s);
    if (!office.waitForFinished(timeLimitMs) || !QFile::exists(converted)) {
        throw Unreadable(Tr::tr("LibreOffice could not convert it; save it as .docx"));
    }
    return readFile(converted);
}

} // namespace pairmark
