#pragma once

#include "core/formats/Extract.h"

#include <QStringList>

namespace pairmark {

/// The endings of the files that readDocument() takes, without the dot.
const QStringList& documentSuffixes();

/// How large a document with this ending may be.
qint64 maxDocumentBytes(const QString& suffix);

/// Goes by the file's signature before its ending, because people rename files. `encoding` is for
/// plain text, Markdown and HTML; empty means UTF-8.
Extract readDocument(const QByteArray& bytes, const QString& suffix, const QString& encoding);

bool isPdf(const QByteArray& bytes);
/// Throws if this is the container in which Office puts a file that has a password.
void requireUnlockedOffice(const QByteArray& bytes);

/// As decodeText(), but the error is Unreadable.
QString textOf(const QByteArray& bytes, const QString& encoding);

} // namespace pairmark
