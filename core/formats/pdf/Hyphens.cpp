#include "core/formats/pdf/Hyphens.h"

#include "core/base/Dictionary.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark::pdf {
namespace {

struct Break {
    QString before;
    QString after;
};

/// Empty unless a word in lower case follows a hyphen.
Break breakBetween(const QString& line, const QString& next)
{
    static const QRegularExpression end(uR"((?<![\p{L}-])[\p{L}-]*\p{L}(?=[-‐]$))"_s);
    static const QRegularExpression start(uR"(^\p{Ll}[\p{L}-]*)"_s);
    Break found{end.match(line.right(60)).captured().toLower(), start.match(next).captured()};
    return found.before.isEmpty() || found.after.isEmpty() ? Break() : found;
}

bool isUsualCompound(const Break& at)
{
    static const QStringList heads =
        u"well self non cross high low long short full half ill first second third fast hard open "
        u"problem decision twenty thirty forty fifty sixty seventy eighty ninety real world"_s
            .split(u' ');
    static const QStringList tails =
        u"based known term related oriented driven minded friendly level scale class making "
        u"solving facing paced quality year old up"_s.split(u' ');
    return heads.contains(at.before) || tails.contains(at.after) || at.before.contains(u'-')
           || at.after.contains(u'-') || at.before.size() == 1;
}

} // namespace

Hyphens::Hyphens(const std::vector<Line>& lines, const QString& producer)
{
    static const QRegularExpression word(uR"(\p{L}++(-\p{L}++)*+(?![-‐]$))"_s);
    // These do not hyphenate unless they are told to.
    static const QRegularExpression ragged(u"Microsoft|Skia|Google|LibreOffice|Pages"_s);
    std::vector<Break> breaks;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (const QChar last = lines[index - 1].text.back(); last == u'-' || last == u'‐') {
            breaks.push_back(breakBetween(lines[index - 1].text, lines[index].text));
        }
    }
    if (breaks.empty()) {
        return;
    }
    bool isAfterBreak = false;
    for (const Line& line : lines) {
        for (const QRegularExpressionMatch& match : word.globalMatch(line.text)) {
            if (!std::exchange(isAfterBreak, false)) {
                m_words.insert(match.captured().toLower());
            }
        }
        isAfterBreak = line.text.endsWith(u'-');
    }
    static const QRegularExpression suffix(
        u"^([ts]ions?|ments?|ing|ly|ness|it(y|ies)|ers?|ous|ive|[ae]nce|tures?|[ct]al)$"_s);
    m_isHyphenated =
        !producer.contains(ragged) || std::ranges::any_of(breaks, [&](const Break& at) {
            // A lone "what-ever" may be the writer's own, however they spell it elsewhere.
            return (breaks.size() > 1 && m_words.contains(at.before + at.after))
                   || at.after.contains(suffix);
        });
}

bool Hyphens::splitsWord(const QString& line, const QString& next) const
{
    const Break at = breakBetween(line, next);
    if (!m_isHyphenated || at.before.isEmpty() || m_words.contains(at.before + u'-' + at.after)) {
        return false;
    }
    if (m_words.contains(at.before + at.after)) {
        return true;
    }
    const bool areBothWords = at.before.size() > 3 && at.after.size() > 3
                              && ((m_words.contains(at.before) && m_words.contains(at.after))
                                  || (isCommonWord(at.before) && isCommonWord(at.after)
                                      && !isCommonWord(at.before + at.after)));
    return !areBothWords && !isUsualCompound(at);
}

} // namespace pairmark::pdf
