#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace pairmark {

QByteArray readFile(const QString& path)
{
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        throw Error(Error::Kind::Storage,
                    Tr::tr("Cannot read %1: %2.").arg(shownPath(path), file.errorString()));
    }
    return bytes;
}

std::optional<QString> decodeText(const QByteArray& bytes, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    // Stateless, so that a character cut off by the end of the file counts as an error.
    constexpr auto whole = QStringConverter::Flag::Stateless;
    QStringDecoder decoder =
        marked ? QStringDecoder(*marked, whole) : QStringDecoder(name.constData(), whole);
    if (!decoder.isValid()) {
        throw inputError(Tr::tr("“%1” is not the name of an encoding.").arg(encoding));
    }
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return std::nullopt;
    }
    return withPlainLineEnds(std::move(text));
}

QString withPlainLineEnds(QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    return text;
}

void writeFile(const QString& path, const QByteArray& contents)
{
    writeFile(path, [&](const ByteSink& write) { write(contents); });
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& fill)
{
    QSaveFile file(path);
    const auto require = [&](bool hasWorked) {
        if (!hasWorked) {
            throw Error(Error::Kind::Storage,
                        Tr::tr("Cannot write %1: %2.").arg(shownPath(path), file.errorString()));
        }
    };
    // QSaveFile commits a cut file if the disk fills in its last write or flush. So nothing is
    // buffered, and the rest of a short write is tried again, which fails and gives the cause.
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    fill([&](QByteArrayView bytes) {
        while (!bytes.isEmpty()) {
            const qint64 written = file.write(bytes.data(), bytes.size());
            require(written > 0);
            bytes = bytes.sliced(written);
        }
    });
    require(file.commit());
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        throw Error(Error::Kind::Storage,
                    Tr::tr("Cannot create the folder %1.").arg(shownPath(path)));
    }
}

QString shownPath(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

QByteArray sha256(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace pairmark
