#pragma once

#include "core/base/Monitor.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace pairmark {

/// A file on disk or in an archive.
struct SourceFile {
    QString path;         ///< For messages. An archive appears in it as a folder.
    QString fullPath;     ///< Likewise, but the same however the user spelled it.
    QString relativePath; ///< Below the folder or archive that the user named.
    qint64 size = 0;
    std::function<QByteArray()> fetch; ///< Callable from any thread.

    static SourceFile onDisk(const QString& path);
    static SourceFile inMemory(const QString& name, const QByteArray& bytes);

    /// In lower case, without the dot.
    QString suffix() const;
    /// The relative path without its ending.
    QString identifier() const;
    /// A file of more than `maxBytes` is refused unread.
    QByteArray read(qint64 maxBytes) const;
};

/// The files in folders and ZIP archives, at any depth, in natural order and without what systems
/// leave there. An archive that cannot be read gets a sentence in `skipped`.
std::vector<SourceFile> listFiles(const QStringList& paths, QStringList& skipped, Monitor& monitor);

/// Equal for the same place, without recording where that is.
QString sourceOf(const QString& fullPath);

} // namespace pairmark
