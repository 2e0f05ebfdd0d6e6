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

/// The text as the judge sees it, with placeholders for contact details and for the names of its
/// writer and addressee. No other word changes.
QString blinded(const QString& original, const Writer& writer);

/// The writer's name as the text spells it, if only its squashed form is known.
QString displayName(const QString& text, const Writer& writer);

/// What the writer may be called, going by what is known, the text's heading and sign-off, and the
/// labels.
QStringList namesIn(const QString& text, const Writer& writer);

} // namespace pairmark
