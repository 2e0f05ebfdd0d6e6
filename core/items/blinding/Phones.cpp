#include "core/items/blinding/Phones.h"

#include "core/items/blinding/Pattern.h"

// Debian's Abseil includes a header that C++20 dropped, and that header objects.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcpp"
#include <phonenumbers/phonenumberutil.h>
#pragma GCC diagnostic pop

#include <algorithm>

namespace pairmark::blinding {
namespace {

using i18n::phonenumbers::PhoneNumber;
using i18n::phonenumbers::PhoneNumberUtil;

QStringList digitGroupsOf(const QString& number)
{
    static const QRegularExpression other(u"[^0-9]+"_s);
    return number.split(other, Qt::SkipEmptyParts);
}

bool isWrittenAsAtHome(const QStringList& groups)
{
    // Between them they have nearly every way of grouping, and each one more costs time.
    static constexpr std::array regions{"US", "GB", "FR", "DE", "ES", "IN", "AU", "IE", "NZ", "ZA",
                                        "NG", "MX", "BR", "IT", "NL", "CH", "BE", "PK", "PH", "JP"};
    const PhoneNumberUtil& library = *PhoneNumberUtil::GetInstance();
    const std::string digits = groups.join(QString()).toStdString();
    return std::ranges::any_of(regions, [&](const char* region) {
        PhoneNumber number;
        std::string usual;
        if (library.Parse(digits, region, &number) != PhoneNumberUtil::NO_PARSING_ERROR
            || !library.IsPossibleNumber(number)) {
            return false;
        }
        library.Format(number, PhoneNumberUtil::NATIONAL, &usual);
        // No amount starts with a zero, so such a number need not be in use.
        return digitGroupsOf(QString::fromStdString(usual)) == groups
               && (digits.starts_with('0') || library.IsValidNumber(number));
    });
}

bool isPhoneNumber(const QString& number, QStringView before)
{
    static const QRegularExpression date(
        uR"(^\d\d?[./-]\d\d?[./-]\d{4}|^\d{4}[./-]\d\d[./-]\d\d\b|^(19|20)\d\d ?\p{Pd} ?(19|20)\d\d\b)"_s);
    static const QRegularExpression cue = pattern(
        uR"((?i)\b(?:ring|call(?:ed)?|(?:tele|cell ?)?phone[ds]?|tel|tél|mobile?|cell|whatsapp|text|reach(?:ed)?|contact(?:ed)?|my number|téléphone|portable|joindre|joignable|teléfono|móvil|celular|llamar(?:me)?|telefon|handy|erreichbar)\b[^.\d\n]{0,25}\.? ?\z)"_s);
    const QStringList groups = digitGroupsOf(number);
    const qsizetype digits = groups.join(QString()).size();
    if (digits < 7 || digits > 17 || number.contains(date)) {
        return false;
    }
    if (number.startsWith(u'+') || number.startsWith(u"(+")
        || (number.startsWith(u"00") && digits > 10)) {
        return digits > 7;
    }
    // Thousands are grouped in threes.
    const bool mayBeAmount =
        !number.startsWith(u'0') && std::ranges::all_of(groups.sliced(1), [](const QString& group) {
            return group.size() == 3;
        });
    const bool isUngrouped = groups.size() == 1 && digits < 12;
    return cue.match(before).hasMatch()
           || (digits > 8 && !mayBeAmount && (isUngrouped || isWrittenAsAtHome(groups)));
}

} // namespace

void removePhoneNumbers(QString& text)
{
    static const QRegularExpression candidate = pattern(
        uR"((?=[+(0-9])(?<![\w.,/$£€\p{Pd}])\(?\+?[0-9](?:(?:[ ./\p{Pd}]|\) ?|\)\p{Pd}| ?\(| \p{Pd} )?[0-9]){6,18}(?![\w%]|[.,][0-9]))"_s);
    QString kept;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : candidate.globalMatch(text)) {
        // A bracket that the number does not close belongs to the sentence.
        const bool isEnclosed =
            match.capturedView().startsWith(u'(') && !match.capturedView().contains(u')');
        const qsizetype start = match.capturedStart() + (isEnclosed ? 1 : 0);
        if (isPhoneNumber(text.sliced(start, match.capturedEnd() - start),
                          QStringView(text).left(start).right(40))) {
            kept.append(QStringView(text).sliced(done, start - done)).append(u"[phone]");
            done = match.capturedEnd();
        }
    }
    text.replace(0, done, kept);
}

} // namespace pairmark::blinding
