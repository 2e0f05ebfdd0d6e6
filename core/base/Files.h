#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

namespace pairmark {

/// Reads a whole file or resource.
QByteArray readFile(const QString& path);

/// As UTF-8, unless a byte-order mark or `encoding` names another, and with plain line ends.
/// Nothing if the bytes are not such text.
std::optional<QString> decodeText(const QByteArray& bytes, const QString& encoding);
QString withPlainLineEnds(QString text);

using ByteSink = std::function<void(QByteArrayView)>;

/// Replaces the file in one step, so that a failure leaves the old one whole.
void writeFile(const QString& path, const QByteArray& contents);
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& fill);

/// With any that are missing above it.
void makeFolder(const QString& path);

/// A path as the user's system writes it.
QString shownPath(const QString& path);

QByteArray sha256(const QByteArray& bytes);

} // namespace pairmark
