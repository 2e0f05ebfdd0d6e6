#pragma once

#include <QStringList>

namespace pairmark {

/// What is known of a text's writer from outside it.
struct Writer {
    QString name;         ///< From a table, a learning platform, a bookmark or the user.
    QString squashedName; ///< Canvas gives "doejane".
    QString id;
    QStringList labels; ///< Which may or may not hold the name: the file's name, and its author.
};

/// The text as the judge sees it, with placeholders for contact and personal details, and for the
/// names of its writer and addressee. No other word changes.
QString blinded(const QString& original, const Writer& writer);

/// The writer's name as the text spells it, if only its squashed form is known.
QString displayName(const QString& text, const Writer& writer);

/// What the writer is called, the surest first: by what is known, and by the text's own head and
/// tail.
QStringList namesIn(const QString& text, const Writer& writer);

/// The full name in a file's name, unless the text is about that person. Empty if there is none.
QString nameInLabel(const QString& label, const QString& text);

} // namespace pairmark
