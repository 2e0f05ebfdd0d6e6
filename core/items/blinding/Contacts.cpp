#include "core/items/blinding/Contacts.h"

#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/Phones.h"
#include "core/items/blinding/Words.h"

namespace pairmark::blinding {
namespace {

void removeAddresses(QString& text)
{
    static const QString proper = uR"((?:\p{Lu}[\p{L}'’.-]*+))"_s;
    static const QString number = uR"(\d{1,5}[a-zA-Z]?\b)"_s;
    static const QString unit =
        uR"((?:(?i:apt|apartment|flat|suite|ste|unit)\.? ?#?|#)(?:\d\w{0,4}|\p{Lu})\b)"_s;
    // In prose, "3 Google Drive folders" and "the 2022 Supreme Court" are no addresses.
    static const QString english =
        uR"((?:^(?=[^\n]{0,90}$)|(?<=[|•·:,] |\bat |\bon |\bis )(?!(?:19|20)\d\d [^\n,]{1,30} \p{Ll}))(?:%1,? )?%2,? (?:(?:%3|\d+(?:st|nd|rd|th)) ){1,4}(?=\p{Lu})(?i:street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln|drive|dr)"
        uR"(|court|ct|place|pl|way|terrace|crescent|close|circle|square|parkway|pkwy|highway|hwy|gardens|grove|row|trail|mews)\b)"
        uR"((?:(?<=St|Rd|Ave|Blvd|Dr|Ln)\.(?=,|$))?(?: [NS][EW]\b)?(?:\.?,? %1)?|(?i:p\.? ?o\.? box) \d+)"
        uR"(|^(?:Flat|Apt|Apartment|House|Plot) (?:No\.? )?\d\w*,[^\n]{1,80}$|^%3(?: %3)?,? (?:- )?\d{6}$)"_s
            .arg(unit, number, proper);
    static const QString continental =
        uR"((?:%2 (?:Stra(?:ß|ss)e|Str\.|Weg|Allee)|\p{Lu}[\p{L}-]*(?i:stra(?:ß|ss)e|str\.|weg|gasse|allee|platz|straat|laan|gatan|vej)) %1)"
        uR"(|%1,? (?:bis )?(?i:rue|avenue|boulevard|allée|impasse|chemin|quai) (?:(?:de|du|des|la|le) |[dl]['’])*+%2(?: %2){0,3})"
        uR"(|(?:Calle|Avenida|Avda\.|Paseo|Rua|Via|Viale|Piazza) (?:(?:de|del|la|los|da|do) )*+%2(?: %2){0,3},? %1)"_s
            .arg(number, proper);
    static const QString town = uR"(%1(?: %1){0,2})"_s.arg(proper);
    // British and Canadian, then American and Australian.
    static const QString postcode =
        uR"((?:[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b)"
        uR"(|(?<=[\p{Ll},] )(?:(?!ID)[A-Z]{2},? \d{5}(?:-\d{4})?|(?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT) \d{4})\b)"_s;

    static const QRegularExpression address =
        pattern(uR"((?m)(?=[\d\p{Lu}])(?=[^\n]{0,50}?\d)(?<![\w$£€.])(?:%1|%2|%3))"_s.arg(
            english, continental, postcode));
    // The town that follows a street or precedes a postcode, on the same line or the next.
    static const QRegularExpression rest = pattern(
        uR"((?m)\[address\](?:(?:,\s{0,2}|\n{1,2})(?:%1,?\s{1,2}){0,3}\[address\]|(?:, |\n{1,2})(?:\d{4,5}(?: [A-Z]{2})? %1|%1,? \d{5}\b)|, %1(?=$| [|•·]))++)"
        uR"(|(?:^|(?<=[|•·] )|(?<= in ))%1,? (?:[A-Z]{2} )?\[address\])"_s.arg(town));
    static const QString placeholder = u"[address]"_s;
    if (text.replace(address, placeholder).contains(placeholder)) {
        // An address may have more on both sides, and each pass takes one.
        text.replace(rest, placeholder).replace(rest, placeholder);
    }
}

const QRegularExpression& emailAddress()
{
    static const QRegularExpression form = pattern(uR"((?<![\w.+-])[\w.+-]++@[\w-]+(\.[\w-]+)+)"_s);
    return form;
}

} // namespace

QStringList emailAddressesIn(const QString& text)
{
    constexpr qsizetype most = 8;
    QStringList addresses;
    for (auto matches = emailAddress().globalMatch(text.contains(u'@') ? text : QString());
         matches.hasNext() && addresses.size() < most;) {
        addresses.append(matches.next().captured().toLower());
    }
    addresses.removeDuplicates();
    return addresses;
}

void removeHandles(QString& text, const QStringList& nameParts)
{
    static const QRegularExpression token = pattern(uR"([^\s|•·,;()\[\]<>]{7,100})"_s);
    static const QRegularExpression site(uR"(\w[./_]\p{Ll})"_s);
    // Most texts no longer hold any part, and looking at each word is slow.
    if (const QString lower = text.toLower();
        std::ranges::none_of(nameParts, [&](const QString& part) {
            return part.size() > 2 && lower.contains(part);
        })) {
        return;
    }
    const auto isHandle = [&](const QString& word) {
        const QString folded = foldedWords(word).join(QString());
        const auto held = std::ranges::count_if(nameParts, [&](const QString& part) {
            return part.size() > 2 && folded.contains(part);
        });
        return held > (word.contains(site) ? 0 : 1) && !isCommonWord(folded)
               && !word.contains(u'-');
    };
    // They stand in a letterhead or under a signature.
    constexpr qsizetype reach = 600;
    QString kept;
    qsizetype done = 0;
    for (const qsizetype from : {qsizetype(0), std::max(reach, text.size() - reach)}) {
        for (auto matches = token.globalMatch(text, std::min(std::max(from, done), text.size()));
             matches.hasNext() && matches.peekNext().capturedStart() < from + reach;) {
            if (const QRegularExpressionMatch match = matches.next(); isHandle(match.captured())) {
                kept.append(QStringView(text).sliced(done, match.capturedStart() - done))
                    .append(u"[link]");
                done = match.capturedEnd();
            }
        }
    }
    text.replace(0, done, kept);
}

void removeContactDetails(QString& text)
{
    static const QRegularExpression digit(u"[0-9]"_s);

    static const QRegularExpression profile = pattern(
        uR"((?i)\b(https?://)?(\w{2,3}\.)?(linkedin|github|gitlab|twitter|x|facebook|instagram|xing|orcid|tiktok|behance|dribbble))"
        uR"(\.(com|org|net)/[^\s,;)]*[^\s,;).]|(?<![\w@])@\p{L}\w{2,})"_s);

    static const QRegularExpression studentNumber = pattern(
        uR"((?i)(?=stu|can|app|pup|mat|id)\b(?:(?:student|candidate|applicant|pupil|matriculation) (?:id|no\.?|number|#)|id(?= *[:#]))[ :#]*+\K(?=[\w-]*\d{3})[\w-]+)"_s);
    static const QRegularExpression handle = pattern(
        uR"((?im)(?:^|[|•·] )(?:linkedin|github|skype|wechat|telegram|twitter|instagram|orcid(?: id)?): *\K[^\s|\[]+)"_s);
    // A narrow column wraps a long address.
    static const QRegularExpression wrappedEmail = pattern(uR"((?m)^\w+(\.\w+)+\s\[email\])"_s);

    // Most essays lack the characters that these need, and looking for one is far quicker.
    if (text.contains(u'@') || text.contains(u'/')) {
        text.replace(emailAddress(), u"[email]"_s)
            .replace(wrappedEmail, u"[email]"_s)
            .replace(profile, u"[link]"_s);
    }
    if (text.contains(u':')) {
        text.replace(handle, u"[link]"_s);
    }
    if (text.contains(digit)) {
        removePhoneNumbers(text.replace(studentNumber, u"[id]"_s));
        removeAddresses(text);
    }

    // On a line of contact details, any long number or address is one too.
    static const QRegularExpression contactLine = pattern(
        uR"((?im)^(?=[^\n]{0,160}$)(?:[^\n]*(\[(email|phone|link|address)\] *[|•·]|[|•·] *\[(email|phone|link|address)\]|(?<![\w,] )\b(tel\.|(tel|telephone|phone|ph|mob|mobile|cell|whatsapp|[mtp]|web(site)?|portfolio) *:)))"
        uR"([^\n]*$|^[\d ()./\p{Pd}]{8,20}$(?<![./-]\d{2}[./-]\d{4})(?<!^\d{4}\p{Pd}\d{4})(?<!\d{4}-\d\d-\d\d))"
        uR"(|(?<=\[email\]\n|\[phone\]\n|\[email\]\n\n|\[phone\]\n\n)^[\w./:-]+$|^(?=[\w./:-]+\n+\[(email|phone)\])[^\n]+))"_s);
    static const QRegularExpression number = pattern(uR"(\(?\d([ ()./\p{Pd}]{0,2}\d){6,})"_s);
    static const QRegularExpression site =
        pattern(uR"((https?://)?\b[\w-]{3,}(\.[\w-]+)*\.[a-z]{2,}\b(/[^\s|]*)?)"_s);
    QString cleaned;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& line : contactLine.globalMatch(text)) {
        cleaned += QStringView(text).sliced(done, line.capturedStart() - done);
        cleaned += line.captured().replace(number, u"[phone]"_s).replace(site, u"[link]"_s);
        done = line.capturedEnd();
    }
    text.replace(0, done, cleaned);
}

void absorbAddressLines(QString& text)
{
    static const QRegularExpression lines = pattern(
        uR"((?m)^(?:\p{Lu}[\p{L}'’-]*+(?:,? [\p{L}'’-]++){0,3},?\n{1,2}){1,4}(?=\[address\]$))"_s);
    static const QRegularExpression restOfLine = pattern(
        uR"((?m)^(?![^\n]*\b\p{Ll}+ \p{Ll})[^\n\[|•·:]{0,60}\[address\][^\n\[|•·]{0,40}$)"_s);
    if (text.contains(u"[address]")) {
        text.replace(restOfLine, u"[address]"_s).remove(lines);
    }
}

} // namespace pairmark::blinding
