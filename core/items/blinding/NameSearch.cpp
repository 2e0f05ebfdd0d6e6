#include "core/items/blinding/NameSearch.h"

#include "core/items/blinding/Blocks.h"
#include "core/items/blinding/Cues.h"
#include "core/items/blinding/Pattern.h"

#include <QSet>

#include <ranges>

namespace pairmark::blinding {
namespace {

using enum Expectation;

/// A text with more is a list of people, and looking at each would take long.
constexpr std::size_t maxNames = 60;

class NameSearch {
public:
    NameSearch(const Words& words, const QStringList& known, const QString& hints)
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

    FoundNames run()
    {
        for (const auto& [index, line] : std::views::enumerate(m_lines)) {
            findLabelled(line);
            findByline(line);
            findSigned(index);
        }
        findIntroduced();
        for (const auto& [index, line] : std::views::enumerate(m_lines)) {
            if (line.isMargin()) {
                findInMargin(index);
            }
        }
        findLoose();
        findHinted();
        std::ranges::for_each(m_lines, [this](const TextLine& line) { findLongerForms(line); });
        return m_found;
    }

private:
    /// What speaks for a name in a head or a tail being the writer's.
    struct Place {
        bool isTop = false;
        bool isLast = false;
        bool isHinted = false;
        bool hasDetails = false;
    };

    QStringView after(const NameSpan& span) const
    {
        const QStringView rest = QStringView(m_words.text()).mid(m_words.end(span.last), 24);
        return rest.left(rest.indexOf(u'\n'));
    }

    QStringView before(const NameSpan& span, const TextLine& line) const
    {
        return line.text.left(m_words.start(span.first) - line.start);
    }

    bool endsField(const NameSpan& span) const
    {
        return cues::fieldEnd().match(after(span)).hasMatch();
    }

    bool isOwn(const NameSpan& span) const
    {
        return std::ranges::any_of(
            span.parts, [this](const QString& part) { return m_ownParts.contains(part); });
    }

    int countHinted(const NameSpan& span) const
    {
        return int(std::ranges::count_if(span.parts, [this](const QString& part) {
            return m_hints.contains(part.size() > 3 ? part : u' ' + part + u' ');
        }));
    }

    /// How often the prose speaks of it, as of a subject or an employer, counting up to two. Being
    /// called by it is no such mention.
    int countMentions(const NameSpan& span) const
    {
        int count = 0;
        qsizetype last = -2;
        for (const TextLine& line : m_lines) {
            for (qsizetype word = line.firstWord;
                 word < line.endWord && !line.isMargin() && count < 2; ++word) {
                const bool isElsewhere =
                    !m_isTaken[word] && (word < span.first || word > span.last);
                if (isElsewhere && span.parts.contains(m_words.folded(word))
                    && !isParticle(m_words.folded(word)) && isSpokenOf(word, line)) {
                    count += int(std::exchange(last, word) != word - 1
                                 || m_words.gapAfter(word - 1) != u" ");
                }
            }
        }
        return count;
    }

    bool isDiscussed(const NameSpan& span) const { return countMentions(span) > 0; }

    bool isSpokenOf(qsizetype word, const TextLine& line) const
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
        const bool startsSentence =
            word == line.firstWord || m_words.gapAfter(word - 1).contains(u'.');
        return !isCalled && (!isEveryday || !startsSentence);
    }

    void take(const NameSpan& span, bool isWriters)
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

    /// The name that follows each match of the cue at once. `offset` is that of `text` in the
    /// whole.
    std::vector<NameSpan> namesAfter(const QRegularExpression& cue, QStringView text,
                                     qsizetype offset, Expectation expectation) const
    {
        std::vector<NameSpan> spans;
        for (const QRegularExpressionMatch& match : cue.globalMatch(text)) {
            const qsizetype first = m_words.wordFrom(offset + match.capturedEnd());
            if (first < m_words.size() && m_words.start(first) == offset + match.capturedEnd()
                && spans.size() < maxNames) {
                if (const std::optional<NameSpan> span = nameAt(m_words, first, expectation)) {
                    spans.push_back(*span);
                }
            }
        }
        return spans;
    }

    /// As namesAfter() on the whole text, but trying the cue only around the words that `isKey`
    /// picks, which is several times as quick.
    std::vector<NameSpan> namesAround(const QRegularExpression& cue, Expectation expectation,
                                      const std::predicate<qsizetype> auto& isKey) const
    {
        constexpr qsizetype reach = 3;
        std::vector<NameSpan> spans;
        for (qsizetype word = 0; word + 1 < m_words.size() && spans.size() < maxNames; ++word) {
            if (isKey(word)) {
                const qsizetype start = m_words.start(std::max<qsizetype>(word - reach, 0));
                const qsizetype end = m_words.end(std::min(word + reach, m_words.size() - 1));
                spans.append_range(
                    namesAfter(cue, QStringView(m_words.text()).sliced(start, end - start), start,
                               expectation));
            }
        }
        return spans;
    }

    void findLabelled(const TextLine& line)
    {
        constexpr qsizetype longestForm = 160;
        if (line.text.size() > longestForm || (line.isInSection && !line.isMargin())) {
            return;
        }
        for (const NameSpan& span : namesAfter(cues::label(), line.text, line.start, Sure)) {
            if (endsField(span) && (line.isMargin() || line.endWord - line.firstWord < 12)) {
                take(span, true);
            }
        }
    }

    void findByline(const TextLine& line)
    {
        if (!line.isMargin() && &line - m_lines.data() > 2 && &line != &m_lines.back()) {
            return;
        }
        const QStringView start = line.text.left(120);
        // Everyday words make a name only on a line that starts with "by", under a title.
        const bool isAlone = line.isMargin() && m_words.folded(line.firstWord) == u"by"
                             && line.endWord - line.firstWord > 2 && &line != m_lines.data()
                             && m_words.isCapitalised(line.firstWord + 1);
        const Expectation usual = line.isMargin() ? Likely : None;
        for (const NameSpan& span :
             namesAfter(cues::byline(), start, line.start, isAlone ? Sure : usual)) {
            const bool isInSentence = !line.isMargin() && before(span, line).size() > 30;
            if (!isDiscussed(span) && !isInSentence) {
                take(span, true);
            }
        }
    }

    void findSigned(qsizetype index)
    {
        const TextLine& line = m_lines[index];
        if (index + 12 < std::ssize(m_lines) && line.block != TextLine::Block::Head) {
            return;
        }
        const QStringView end = line.text.right(200);
        for (const NameSpan& span : namesAfter(cues::closingBefore(), end,
                                               line.start + line.text.size() - end.size(), Sure)) {
            if (endsField(span) && line.endWord - span.last <= 3) {
                take(span, true);
            }
        }
        const auto closes = [](const TextLine& each) {
            return each.text.size() < 80 && cues::closingLine().match(each.text).hasMatch();
        };
        if (index == 0 || !closes(m_lines[index - 1])
            || (line.block == TextLine::Block::Head && m_lines.back().block != TextLine::Block::Head
                && !m_lines[index - 1].text.trimmed().endsWith(u"by", Qt::CaseInsensitive))
            || line.endWord - line.firstWord > 12) {
            return;
        }
        // A rank or "/s/" may come first.
        const qsizetype first =
            line.firstWord + (m_words.gapAfter(line.firstWord).startsWith(u'/') ? 1 : 0);
        if (const auto span = nameAt(m_words, first, closes(line) ? None : Sure);
            span && endsField(*span) && (line.isMargin() || span->last + 1 == line.endWord)) {
            take(*span, true);
        }
    }

    void findIntroduced()
    {
        const auto introduces = [this](qsizetype word) {
            return cues::isKeyOfIntroduction(m_words.folded(word));
        };
        const auto refers = [this](qsizetype word) {
            return m_words.isCapitalised(word + 1) && m_words.gapAfter(word).size() < 3
                   && m_words.folded(word + 1).size() > 1;
        };
        for (const NameSpan& span : namesAround(cues::introduction(), Sure, introduces)) {
            // "Call me old-fashioned."
            if (m_words.isCapitalised(span.first) || !isCommonWord(span.parts.front())
                || m_words.folded(span.first - 2) == u"name") {
                take(cutAtComma(span), true);
            }
        }
        for (const NameSpan& span : namesAround(cues::selfReference(), None, refers)) {
            if (isOwn(span)
                || (isWholeName(span) && (countHinted(span) > 0 || !isDiscussed(span)))) {
                take(span, true);
            }
        }
        for (const TextLine& line : m_lines | std::views::take(5)) {
            const auto span = nameAt(m_words, line.firstWord, Sure);
            if (span && span->isFull() && m_words.isCapitalised(span->first)
                && after(*span).startsWith(u" here")) {
                take(*span, true);
            }
        }
    }

    /// What follows "I am" may also be a people, a faith or somebody whose child the writer is.
    bool isWholeName(const NameSpan& span) const
    {
        static const QRegularExpression adjective(
            u"(?:[^u]an|ese|ish|ch|ic|ist|lim|[nlt]i|in[oa]|du|kh)$"_s);
        const QStringView next = after(span).left(1);
        if (span.isFull()) {
            return next != u"'" && next != u"’" && !isEveryday(span);
        }
        return (next == u"," || next == u".")
               && (!isEveryday(span) || isProperWord(span.parts.front()))
               && !span.parts.front().contains(adjective) && !isWordLikeName(span.parts.front());
    }

    /// In a sentence, what follows a comma is not the rest of the name.
    NameSpan cutAtComma(NameSpan span) const
    {
        for (qsizetype word = span.last - 1; word >= span.first; --word) {
            span.last = m_words.gapAfter(word).contains(u',') ? word : span.last;
        }
        span.parts = foldedWords(textOf(span, m_words));
        span.parts.removeIf(
            [](const QString& part) { return part.size() < 2 || isParticle(part); });
        return span;
    }

    static bool isEveryday(const NameSpan& span)
    {
        return std::ranges::all_of(span.parts,
                                   [](const QString& part) { return isCommonWord(part); });
    }

    /// A letterhead has contact details by the name, and a school heading the teacher or the class.
    bool hasDetailsBeside(qsizetype index) const
    {
        static const QRegularExpression details = pattern(
            uR"((?i)\[(email|phone|link|address|id|detail)\]|^%1\b|\b(period|grade|class|year|form|english) \d|\b\d{1,2}[a-z]\d?\b)"_s
                .arg(anyTitle));
        return std::ranges::any_of(
            m_lines | std::views::drop(index) | std::views::take(4), [](const TextLine& line) {
                return line.isMargin() && details.match(line.text).hasMatch();
            });
    }

    /// A weaker sign of a heading: a date, or the number of a course.
    bool hasNumberBeside(qsizetype index) const
    {
        return std::ranges::any_of(
            m_lines | std::views::drop(index) | std::views::take(3), [](const TextLine& line) {
                return line.isMargin()
                       && (line.text.contains(u'[')
                           || std::ranges::any_of(line.text,
                                                  [](QChar each) { return each.isDigit(); }));
            });
    }

    void findInMargin(qsizetype index)
    {
        const TextLine& line = m_lines[index];
        for (qsizetype word = line.firstWord; word < line.endWord; ++word) {
            if (m_isTaken[word]) {
                continue;
            }
            const std::optional<NameSpan> span = nameAt(m_words, word, Likely);
            const std::optional<NameSpan> longer =
                m_words.isCapitalised(word) ? nameAt(m_words, word, Sure) : std::nullopt;
            if (longer && (!span || longer->last > span->last)
                && isNameWithEverydayPart(*longer, index)) {
                take(*longer, isOwn(*longer) || countHinted(*longer) > 0);
                word = longer->last;
            } else if (span) {
                weigh(*span, index);
                word = span->last;
            }
        }
    }

    bool isField(const NameSpan& span, const TextLine& line) const
    {
        return endsField(span) && cues::fieldStart().match(before(span, line)).hasMatch();
    }

    /// Such as Blessing Adeyemi.
    bool isNameWithEverydayPart(const NameSpan& span, qsizetype index) const
    {
        const TextLine& line = m_lines[index];
        const auto everyday = std::ranges::count_if(span.parts, std::not_fn(mayBeName));
        if (span.parts.size() < 2 || span.parts.size() > 4 || everyday > 1 || line.isInSection
            || !isField(span, line)) {
            return false;
        }
        const bool isAtEdge =
            (index == 0 || line.block == TextLine::Block::Tail || line.endWord == span.last + 1)
            && span.first == line.firstWord;
        return isOwn(span)
               || (m_ownParts.isEmpty() && !isEveryday(span) && (isAtEdge || countHinted(span) > 0)
                   && hasNumberBeside(index) && !isDiscussed(span));
    }

    void weigh(const NameSpan& span, qsizetype index)
    {
        const TextLine& line = m_lines[index];
        const bool isWhole = isField(span, line);
        if (isWhole && isOwn(span)) {
            take(span, true);
            return;
        }
        const bool hasTitle =
            span.first > line.firstWord && isTitle(m_words.folded(span.first - 1));
        const bool isHinted = countHinted(span) >= (span.isFull() && !isWhole ? 2 : 1);
        const bool isAnothers =
            line.isInSection || (hasTitle && line.block == TextLine::Block::Head);
        if (isHinted ? !isWhole && !span.isFull() : !isWhole || isAnothers) {
            return;
        }
        const bool isTop = index == 0 && span.first == line.firstWord && !hasTitle;
        const Place place{.isTop = isTop,
                          .isLast = index + 1 == std::ssize(m_lines)
                                    && line.block == TextLine::Block::Tail,
                          .isHinted = isHinted,
                          .hasDetails = isWhole && (isTop || line.block == TextLine::Block::Tail)
                                        && hasDetailsBeside(index)};
        if (standsOut(span, line, place) && !isSubject(span, index, place)) {
            // At the top of a letter that is signed by someone else, it is the addressee's.
            take(span, (place.hasDetails || isHinted) && m_found.own.empty());
        }
    }

    /// One word, everyday words or small letters could be so many things that they need more.
    bool standsOut(const NameSpan& span, const TextLine& line, const Place& place) const
    {
        const bool isRare = !isEveryday(span);
        if (span.isFull()) {
            return place.hasDetails || place.isHinted
                   || (isRare
                       && (place.isTop || place.isLast || m_words.isCapitalised(span.first)));
        }
        const bool isAlone =
            line.endWord - line.firstWord == 1
            || (line.endWord - line.firstWord == 2 && m_words.folded(line.endWord - 1).size() == 1);
        return isAlone && !after(span).startsWith(u'.')
               && ((place.hasDetails && place.isTop)
                   || ((place.isLast || place.isHinted) && isRare));
    }

    bool isSubject(const NameSpan& span, qsizetype index, const Place& place) const
    {
        if (span.isFull() && place.hasDetails && (place.isTop || place.isHinted)) {
            return false;
        }
        // Writers mention themselves too. But the first line is often a title.
        const bool mayMention = span.isFull() && !isEveryday(span)
                                && span.first == m_lines[index].firstWord
                                && (!place.isTop || hasNumberBeside(index));
        return countMentions(span) > int(mayMention);
    }

    /// Whatever the words around it, a full name in a head or a tail, or one that ends the text, is
    /// somebody's whom the judge need not know, unless the text is about them.
    void findLoose()
    {
        for (const TextLine& line : m_lines) {
            const bool isEnd = &line == &m_lines.back() && !line.text.trimmed().endsWith(u'.');
            const qsizetype from =
                line.isMargin() ? line.firstWord : std::max(line.firstWord, line.endWord - 5);
            for (qsizetype word = from;
                 word < line.endWord && !line.isInSection && (line.isMargin() || isEnd); ++word) {
                if (const std::optional<NameSpan> span =
                        m_isTaken[word] ? std::nullopt : nameAt(m_words, word, None)) {
                    takeIfLoose(*span, line);
                    word = span->last;
                }
            }
        }
    }

    void takeIfLoose(const NameSpan& span, const TextLine& line)
    {
        // Under a known writer's name stand their post and their town.
        const bool isWanted =
            m_ownParts.isEmpty() && !after(span).startsWith(u'\'') && !after(span).startsWith(u'’');
        const bool isAddressee =
            span.first == line.firstWord + 1 && isTitle(m_words.folded(line.firstWord));
        if (isWanted && !isAddressee && span.parts.size() > 1 && !isEveryday(span)
            && !isDiscussed(span)) {
            take(span, countHinted(span) > 0);
        }
    }

    /// A letter whose file is called "Ann Lee" is by the Ann Lee whom it mentions.
    void findHinted()
    {
        for (qsizetype word = 0; word < m_words.size() && m_found.own.size() < 2; ++word) {
            if (!m_words.isCapitalised(word) || m_words.folded(word).size() < 2
                || !m_hints.contains(m_words.folded(word))) {
                continue;
            }
            const auto span = nameAt(m_words, word, None);
            // Beside a known name, only one that shares a part or fills in a nickname.
            const bool isOpen = m_ownParts.size() < 2 && m_found.others.empty();
            if (span && span->parts.size() > 1 && countHinted(*span) == span->parts.size()
                && (isOpen || isOwn(*span)) && !isEveryday(*span) && !isDiscussed(*span)) {
                take(*span, true);
            }
            word = span ? span->last : word;
        }
    }

    /// With a middle name or a second surname, and a nickname in brackets after it.
    void findLongerForms(const TextLine& line)
    {
        for (qsizetype word = line.firstWord; word < line.endWord; ++word) {
            const bool isBracketed = line.isMargin() && word > line.firstWord && m_isTaken[word - 1]
                                     && m_words.gapAfter(word - 1) == u" (";
            if (m_isTaken[word] || !m_words.isCapitalised(word)
                || (m_ownParts.isEmpty() && !isBracketed)) {
                continue;
            }
            if (const auto span = nameAt(m_words, word, None)) {
                const auto known = std::ranges::count_if(
                    span->parts, [this](const QString& part) { return m_ownParts.contains(part); });
                if (isBracketed
                    || (known > (line.isMargin() ? 0 : 1) && span->isFull()
                        && (line.isMargin() || !isCommonWord(span->parts.front())
                            || m_ownParts.contains(span->parts.front())))) {
                    take(*span, true);
                }
                word = span->last;
            }
        }
    }

    const Words& m_words;
    std::vector<TextLine> m_lines;
    QString m_hints;
    QSet<QString> m_ownParts;
    std::vector<bool> m_isTaken; ///< For each word.
    FoundNames m_found;
};

} // namespace

FoundNames findNames(const Words& words, const QStringList& known, const QString& hints)
{
    return NameSearch(words, known, hints).run();
}

QString textOf(const NameSpan& span, const Words& words)
{
    return words.text().sliced(words.start(span.first),
                               words.end(span.last) - words.start(span.first));
}

} // namespace pairmark::blinding
