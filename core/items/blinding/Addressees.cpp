#include "core/items/blinding/Addressees.h"

#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/search/NameSpans.h"

namespace pairmark::blinding {

void removeAddressees(QString& text)
{
    constexpr qsizetype headLength = 1000;
    static const QString office =
        u"(?:Principal|Headteacher|Coach|Dean|Director|Judge|Officer|Sister|Father)"_s;
    static const QRegularExpression greeting = pattern(
        uR"((?m)^[\h*_]*+(?:(?i:dear|hello|hi|liebe[r]?|sehr geehrte[r]?|cher|chère|estimad[oa]|querid[oa]) (?:(?i:%1|%2)\.? )*+)"
        uR"(|(?:[\p{L} ]{2,20}: *)?(?:(?i:%1)\.? )++|(?:Teacher|Instructor|Tutor|Lecturer|Attn) ?: *))"_s
            .arg(anyTitle, office));
    static const QRegularExpression ending = pattern(uR"(^[\h*_]*+(?:$|[\n,:!|]))"_s);
    // Letters spaced out at the very top spell a name.
    static const QRegularExpression spacedOut = pattern(uR"(\A\p{L}( +\p{L}){5,}+(?=\n))"_s);

    const Words head(text.replace(spacedOut, namePlaceholder).left(headLength));
    qsizetype shift = 0;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : greeting.globalMatch(head.text())) {
        const qsizetype first = head.wordFrom(match.capturedEnd());
        const bool hasTitle = first > 0 && isTitle(head.folded(first - 1));
        std::optional<NameSpan> name =
            nameAt(head, first, hasTitle ? Expectation::Sure : Expectation::None);
        // What follows a comma is the letter's first word, or a post.
        for (qsizetype word = first; name && word < name->last; ++word) {
            name->last = head.gapAfter(word).contains(u',') ? word : name->last;
        }
        if (name && head.start(first) == match.capturedEnd() && head.start(name->first) >= done
            && ending.match(QStringView(head.text()).mid(head.end(name->last), 8)).hasMatch()) {
            done = head.end(name->last);
            const qsizetype length = done - head.start(name->first);
            text.replace(head.start(name->first) + shift, length, namePlaceholder);
            shift += namePlaceholder.size() - length;
        }
    }
}

} // namespace pairmark::blinding
