#pragma once

#include <QString>

namespace pairmark {

/// Some old fonts draw other characters than those that the text holds: "m" in Symbol is "µ".
enum class Alphabet { Unicode, Symbol, Wingdings, OtherPictures };

Alphabet alphabetOfFont(const QString& name);

/// As a reader sees it. A picture that has no known character becomes U+FFFD.
QString inAlphabet(QString text, Alphabet alphabet);

/// What a word processor's field draws without storing it as its result. Mostly nothing.
QString drawnByField(const QString& code);

/// These stand in the text for what cannot be read. They are for the judge, and so not translated.
inline constexpr QStringView unreadableEquation = u"[unreadable equation]";
inline constexpr QStringView unreadablePart = u"[unreadable part]";

} // namespace pairmark
