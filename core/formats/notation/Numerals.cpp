#include "core/formats/notation/Numerals.h"

#include <array>

namespace pairmark {
namespace {

QString romanNumeral(qint64 number)
{
    static constexpr std::array<std::pair<int, QStringView>, 9> signs{{{100, u"c"},
                                                                       {90, u"xc"},
                                                                       {50, u"l"},
                                                                       {40, u"xl"},
                                                                       {10, u"x"},
                                                                       {9, u"ix"},
                                                                       {5, u"v"},
                                                                       {4, u"iv"},
                                                                       {1, u"i"}}};
    QString text;
    for (const auto& [value, sign] : signs) {
        for (; number >= value; number -= value) {
            text += sign;
        }
    }
    return text;
}

} // namespace

QString numeral(qint64 number, QStringView style)
{
    constexpr qint64 mostInLetters = 399;
    const QString kind = style.toString().toLower();
    if (number < 1 || number > mostInLetters || (kind != u"a" && kind != u"i")) {
        return QString::number(number);
    }
    // Word processors go on from z to aa and bb.
    const QString text = kind == u"i"
                             ? romanNumeral(number)
                             : QString((number + 25) / 26, QChar(u'a' + int((number - 1) % 26)));
    return style == kind ? text : text.toUpper();
}

} // namespace pairmark
