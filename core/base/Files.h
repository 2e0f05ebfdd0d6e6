#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace pairmark {

/// Reads a whole file or resource.
QByteArray readFile(const QString& path);

/// Reads a file as UTF-8, unless a byte-order mark or `encoding` names another. Line ends become
/// "\n". A file of more than `maxBytes` is refused unread.
QString readTextFile(const QString& path, const QString& encoding, qint64 maxBytes);

/// Replaces the file in one step, so that a failure leaves the old one whole.
void writeFile(const QString& path, const QByteArray& contents);
void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill);

/// A path as the user's system writes it.
QString shownPath(const QString& path);

QByteArray sha256(const QByteArray& bytes);

} // namespace pairmark
