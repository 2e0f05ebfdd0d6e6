#pragma once

#include <QRegularExpression>

/// The words around a writer's name, in English, French, Spanish and German. Each pattern but the
/// last two ends where the name begins.
namespace pairmark::blinding::cues {

/// "Name:", "Alumna:". For a line that is not prose.
const QRegularExpression& label();
/// "Author:", "submitted by": for the text's writer, but also for the book that it is about.
const QRegularExpression& byline();
/// "My name is", "call me".
const QRegularExpression& introduction();
/// Each such phrase has one of these folded words.
bool isKeyOfIntroduction(QStringView word);
/// "I am", "I,", which other things follow too.
const QRegularExpression& selfReference();
/// "Sincerely, " with the name on the same line.
const QRegularExpression& closingBefore();
/// What may stand before a field of a heading, from the start of its line.
const QRegularExpression& fieldStart();

/// What may follow such a field.
const QRegularExpression& fieldEnd();
/// A whole line such as "Kind regards,".
const QRegularExpression& closingLine();

} // namespace pairmark::blinding::cues
