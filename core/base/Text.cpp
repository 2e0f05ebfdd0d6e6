#include "core/base/Text.h"

#include <utility>

namespace pairmark {

int countWords(QStringView text)
{
    int words = 0;
    bool inWord = false;
    for (const QChar character : text) {
        const bool wasInWord = std::exchange(inWord, !character.isSpace());
        words += inWord && (!wasInWord || (isUnspaced(character) && character.isLetter())) ? 1 : 0;
    }
    return words;
}

QString excerpt(const QString& text, qsizetype maxLength)
{
    QString line = text.left(4 * maxLength).simplified();
    if (line.size() <= maxLength) {
        return line;
    }
    return line.first(line[maxLength].isLowSurrogate() ? maxLength - 1 : maxLength) + u'…';
}

} // namespace pairmark
