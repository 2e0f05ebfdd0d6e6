#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/search/Cues.h"
#include "core/items/blinding/search/NameLedger.h"

#include <ranges>

namespace pairmark::blinding {
namespace {

class CueSearch : public NameLedger {
public:
    explicit CueSearch(NameLedger ledger)
        : NameLedger(std::move(ledger))
    {}

    NameLedger run() &&
    {
        for (const auto& [index, line] : std::views::enumerate(m_lines)) {
            findLabelled(line);
            findByline(line);
            findSigned(index);
        }
        findIntroduced();
        return std::move(*this);
    }

private:
    using enum Expectation;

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
};

} // namespace

NameLedger withCuedNames(NameLedger ledger)
{
    return CueSearch(std::move(ledger)).run();
}

} // namespace pairmark::blinding
