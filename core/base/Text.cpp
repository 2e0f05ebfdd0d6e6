#include "core/base/Text.h"

#include "core/base/Tr.h"

#include <QLocale>

#include <cmath>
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

QString quotedList(const QStringList& names)
{
    constexpr qsizetype maxNames = 12;
    QStringList quoted;
    for (const QString& name : names.mid(0, maxNames)) {
        quoted.append(Tr::tr("“%1”").arg(name.simplified().left(40)));
    }
    return quoted.join(u", ") + (names.size() > maxNames ? u", …"_s : QString());
}

std::optional<double> readNumber(const QString& text)
{
    bool isValid = false;
    const double number = text.trimmed().replace(u',', u'.').replace(u'−', u'-').toDouble(&isValid);
    return isValid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString numberText(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 8);
}

} // namespace pairmark
