#include "core/items/blinding/search/NameSpans.h"

#include "core/items/blinding/Pattern.h"

namespace pairmark::blinding {
namespace {

constexpr qsizetype longestName = 9;

QStringView spelling(const Words& words, qsizetype word)
{
    return QStringView(words.text()).sliced(words.start(word), words.end(word) - words.start(word));
}

/// Part of a code such as PSY104, of a placeholder or an address, or the label of what follows.
bool isNoWord(const Words& words, qsizetype word)
{
    static const QRegularExpression after(uR"(^(?:[\d\]_@]|\.\p{Ll}| ?:(?!-?[)D])))"_s);
    const QChar before = words.start(word) > 0 ? words.text()[words.start(word) - 1] : QChar();
    return before.isDigit() || before == u'^'
           || after.match(QStringView(words.text()).mid(words.end(word), 4)).hasMatch();
}

bool fitsName(const Words& words, qsizetype word, Expectation expectation, const NameSpan& sofar)
{
    const QStringView folded = words.folded(word);
    if (isNoWord(words, word) || (isTitle(folded) && sofar.parts.isEmpty())) {
        return false;
    }
    const bool isInLowerCase = !words.isCapitalised(sofar.parts.isEmpty() ? word : sofar.first);
    // As in d'Aubigny.
    if (folded.size() > 4 && folded[1] == u'\'' && spelling(words, word)[2].isUpper()) {
        return !sofar.parts.isEmpty();
    }
    if (!words.isCapitalised(word)) {
        // The second half of Pei-shan.
        const bool isHyphenated = word > sofar.first && words.gapAfter(word - 1) == u"-";
        if (expectation == Expectation::None) {
            return isHyphenated && mayBeName(folded) && !isCommonWord(folded);
        }
        const bool isFirst = expectation == Expectation::Sure && sofar.parts.isEmpty();
        const bool isPlausible =
            mayBeName(folded) && (isFirst || !isCommonWord(folded) || folded.size() > 3);
        return (isPlausible && isInLowerCase)
               || (isHyphenated && (isPlausible || (folded.size() < 5 && !isNeverAName(folded))));
    }
    // After a name in small letters, a few capitals are a degree or a course.
    const bool isAcronym =
        !sofar.parts.isEmpty() && folded.size() < 6 && spelling(words, word).toString().isUpper()
        && !spelling(words, sofar.last).toString().isUpper() && !isProperWord(folded);
    return !isInLowerCase && !isAcronym
           && (mayBeName(folded) || (expectation == Expectation::Sure && !isNeverAName(folded)));
}

bool joinsNext(const Words& words, qsizetype word, const NameSpan& sofar, Expectation expectation,
               bool& isInverted)
{
    static const QRegularExpression aroundNickname(uR"(^(?: ["“«]|["”»] )$)"_s);
    const QStringView gap = words.gapAfter(word);
    if (words.folded(word).size() == 1) {
        return QStringList{u" "_s, u"."_s, u". "_s, u".-"_s, u"'"_s, u"’"_s, u".\" "_s, u".” "_s}
            .contains(gap);
    }
    // As in "Tom (Tommy) St. John".
    const bool opensNickname = gap == u" (" && word + 2 < words.size()
                               && words.gapAfter(word + 1) == u") "
                               && words.isCapitalised(word + 2);
    const bool closesNickname = gap == u") " && word > sofar.first;
    if (opensNickname || closesNickname || (gap == u". " && words.folded(word) == u"st")) {
        return true;
    }
    if (gap == u", " && expectation != Expectation::None && !sofar.parts.isEmpty()
        && (sofar.parts.size() + sofar.initials <= (expectation == Expectation::Sure ? 2 : 1)
            || spelling(words, word).toString().isUpper())) {
        return !std::exchange(isInverted, true);
    }
    return gap == u" " || gap == u"-" || aroundNickname.match(gap).hasMatch();
}

/// "I" and "A" are words, unless a full stop follows.
bool isInitial(const Words& words, qsizetype word)
{
    const QStringView folded = words.folded(word);
    return folded.size() == 1 && !isNoWord(words, word)
           && (words.gapAfter(word).startsWith(u'.')
               || (words.isCapitalised(word) && folded != u"i" && folded != u"a"));
}

/// A word that links the parts of a name, and is none itself.
bool isLink(const Words& words, qsizetype word, const NameSpan& sofar, Expectation expectation)
{
    const QStringView folded = words.folded(word);
    const bool isCatalan =
        folded == u"i" && sofar.parts.size() > 1 && expectation != Expectation::None;
    return isCatalan || folded == u"d"
           || (folded == u"st" && !sofar.parts.isEmpty() && words.gapAfter(word) == u". ")
           || (isParticle(folded)
               && (!words.isCapitalised(word)
                   || (!mayBeName(folded) && words.gapAfter(word) == u" ")));
}

} // namespace

std::optional<NameSpan> nameAt(const Words& words, qsizetype first, Expectation expectation)
{
    while (first + 1 < words.size() && isTitle(words.folded(first))
           && words.gapAfter(first).size() < 4 && !words.gapAfter(first).contains(u'\n')) {
        ++first;
    }
    NameSpan span{first, first};
    bool isInverted = false;
    for (qsizetype word = first; word < std::min(words.size(), first + longestName); ++word) {
        // After a comma, "Ann Lee, Nurse" has no surname first.
        const Expectation here =
            isInverted ? std::min(expectation, Expectation::Likely) : expectation;
        if (isInitial(words, word)) {
            // As in "Lee, A."
            const bool endsName =
                isInverted && span.initials == 0 && words.gapAfter(word).startsWith(u'.');
            span.last = endsName ? word : span.last;
            span.initials += int(span.parts.isEmpty() || endsName);
        } else if (!isLink(words, word, span, expectation)) {
            if (words.folded(word).size() == 1 || !fitsName(words, word, here, span)) {
                break;
            }
            span.parts.append(words.folded(word).toString());
            span.last = word;
        }
        if (!joinsNext(words, word, span, expectation, isInverted)) {
            break;
        }
    }
    return span.parts.isEmpty() ? std::nullopt : std::optional(span);
}

} // namespace pairmark::blinding
