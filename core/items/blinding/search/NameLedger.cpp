#include "core/items/blinding/search/NameLedger.h"

#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/search/Cues.h"

namespace pairmark::blinding {

NameLedger::NameLedger(const Words& words, const QStringList& known, const QString& hints)
    : m_words(words)
    , m_lines(linesIn(words))
    , m_hints(u' ' + foldedWords(hints).join(u' ') + u' ')
    , m_isTaken(words.size())
{
    for (const QString& part : foldedWords(known.join(u' '))) {
        if (part.size() > 1 && !isParticle(part)) {
            m_ownParts.insert(part);
        }
    }
}

QStringView NameLedger::after(const NameSpan& span) const
{
    const QStringView rest = QStringView(m_words.text()).mid(m_words.end(span.last), 24);
    return rest.left(rest.indexOf(u'\n'));
}

QStringView NameLedger::before(const NameSpan& span, const TextLine& line) const
{
    return line.text.left(m_words.start(span.first) - line.start);
}

bool NameLedger::endsField(const NameSpan& span) const
{
    return cues::fieldEnd().match(after(span)).hasMatch();
}

bool NameLedger::isOwn(const NameSpan& span) const
{
    return std::ranges::any_of(span.parts,
                               [this](const QString& part) { return m_ownParts.contains(part); });
}

int NameLedger::countHinted(const NameSpan& span) const
{
    return int(std::ranges::count_if(span.parts, [this](const QString& part) {
        return m_hints.contains(part.size() > 3 ? part : u' ' + part + u' ');
    }));
}

int NameLedger::countMentions(const NameSpan& span) const
{
    int count = 0;
    qsizetype last = -2;
    for (const TextLine& line : m_lines) {
        for (qsizetype word = line.firstWord; word < line.endWord && !line.isMargin() && count < 2;
             ++word) {
            const bool isElsewhere = !m_isTaken[word] && (word < span.first || word > span.last);
            if (isElsewhere && span.parts.contains(m_words.folded(word))
                && !isParticle(m_words.folded(word)) && isSpokenOf(word, line)) {
                count += int(std::exchange(last, word) != word - 1
                             || m_words.gapAfter(word - 1) != u" ");
            }
        }
    }
    return count;
}

bool NameLedger::isDiscussed(const NameSpan& span) const
{
    return countMentions(span) > 0;
}

bool NameLedger::isSpokenOf(qsizetype word, const TextLine& line) const
{
    static const QRegularExpression calling =
        pattern(uR"((?:["“«]|, |\b(?:I am|I['’]?m|me(?: as)?|name is) )\z)"_s);
    const bool isEveryday = isCommonWord(m_words.folded(word));
    if (!m_words.isCapitalised(word)) {
        return !isEveryday;
    }
    const QStringView lead = QStringView(m_words.text()).left(m_words.start(word)).right(12);
    const bool isCalled =
        calling.match(lead).hasMatch() && !m_words.gapAfter(word).startsWith(u' ');
    const bool startsSentence = word == line.firstWord || m_words.gapAfter(word - 1).contains(u'.');
    return !isCalled && (!isEveryday || !startsSentence);
}

void NameLedger::take(const NameSpan& span, bool isWriters)
{
    if (m_isTaken[span.first] || m_isTaken[span.last]
        || m_found.own.size() + m_found.others.size() >= maxNames) {
        return;
    }
    std::fill(m_isTaken.begin() + span.first, m_isTaken.begin() + span.last + 1, true);
    (isWriters ? m_found.own : m_found.others).push_back(span);
    if (isWriters) {
        m_ownParts.unite({span.parts.begin(), span.parts.end()});
    }
}

bool NameLedger::isEveryday(const NameSpan& span)
{
    return std::ranges::all_of(span.parts, [](const QString& part) { return isCommonWord(part); });
}

} // namespace pairmark::blinding
