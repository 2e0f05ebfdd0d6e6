#pragma once

#include <QStringList>

#include <optional>

namespace pairmark {

/// For the scripts that put no space between words: Chinese, Japanese, Thai and Lao.
inline bool isUnspaced(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= 0x3001 && code <= 0x9FFF) || (code >= 0xFF00 && code <= 0xFF9F)
           || (code >= 0x0E00 && code <= 0x0EFF);
}

/// In those scripts, each character counts as one.
int countWords(QStringView text);

/// As far as the end of that many words, as countWords() counts them.
QString firstWords(const QString& text, int count);

/// On one line, and cut short with an ellipsis if need be.
QString excerpt(const QString& text, qsizetype maxLength);

/// For a message: “a”, “b”, “c”.
QString quotedList(const QStringList& names);

/// True of "1,5" and "1.000,50", and false of "1,500".
bool hasDecimalComma(const QString& number);
/// As people type it, with a point or a comma before its decimals.
std::optional<double> readNumber(const QString& text);
/// In the user's locale, with no more decimals than it needs.
QString numberText(double number);

/// In the user's locale, with just so many decimals.
QString decimalText(double number, int decimals);

/// What two names share when they differ only in letter case or spacing.
QString foldedName(const QString& name);

/// Throws a sentence that starts with `what` if it is not.
void requireWithin(double value, double low, double high, const QString& what);

} // namespace pairmark
