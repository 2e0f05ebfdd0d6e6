#include "core/base/Text.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace pairmark {

namespace {

/// Calls `onWord` with the position at which each word starts, for as long as it returns true.
void forEachWord(QStringView text, const auto& onWord)
{
    bool inWord = false;
    for (qsizetype position = 0; position < text.size(); ++position) {
        const QChar character = text[position];
        const bool wasInWord = std::exchange(inWord, !character.isSpace());
        if (inWord && (!wasInWord || (isUnspaced(character) && character.isLetter()))
            && !onWord(position)) {
            return;
        }
    }
}

} // namespace

int countWords(QStringView text)
{
    int words = 0;
    forEachWord(text, [&](qsizetype) { return ++words > 0; });
    return words;
}

QString firstWords(const QString& text, int count)
{
    qsizetype end = text.size();
    forEachWord(text, [&](qsizetype start) {
        end = count == 0 ? start : end;
        return count-- > 0;
    });
    return text.first(end).trimmed();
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

bool hasDecimalComma(const QString& number)
{
    static const QRegularExpression grouped(uR"(^\W*[1-9]\d{0,2}(,\d{3})+(\.\d*)?\W*$)"_s);
    return number.contains(u',') && !number.contains(grouped);
}

std::optional<double> readNumber(const QString& text)
{
    QString plain = text.trimmed().replace(u'−', u'-');
    if (hasDecimalComma(plain)) {
        plain = plain.section(u',', 0, 0).remove(u'.') + u'.' + plain.section(u',', 1);
    } else {
        plain.remove(u',');
    }
    bool isValid = false;
    const double number = plain.toDouble(&isValid);
    return isValid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString numberText(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 8);
}

QString decimalText(double number, int decimals)
{
    return QLocale().toString(number, 'f', decimals);
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace(u'_', u' ')
        .simplified();
}

void requireWithin(double value, double low, double high, const QString& what)
{
    if (std::isnan(value) || value < low || value > high) {
        throw inputError(
            Tr::tr("%1 must be between %2 and %3.").arg(what, numberText(low), numberText(high)));
    }
}

} // namespace pairmark
