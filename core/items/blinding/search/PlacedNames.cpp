#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/search/Cues.h"
#include "core/items/blinding/search/NameLedger.h"

#include <ranges>

namespace pairmark::blinding {
namespace {

class PlaceSearch : public NameLedger {
public:
    explicit PlaceSearch(NameLedger ledger)
        : NameLedger(std::move(ledger))
    {}

    NameLedger run() &&
    {
        for (const auto& [index, line] : std::views::enumerate(m_lines)) {
            if (line.isMargin()) {
                findInMargin(index);
            }
        }
        findLoose();
        findHinted();
        std::ranges::for_each(m_lines, [this](const TextLine& line) { findLongerForms(line); });
        return std::move(*this);
    }

private:
    using enum Expectation;

    /// What speaks for a name in a head or a tail being the writer's.
    struct Place {
        bool isTop = false;
        bool isLast = false;
        bool isHinted = false;
        bool hasDetails = false;
    };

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
};

} // namespace

NameLedger withPlacedNames(NameLedger ledger)
{
    return PlaceSearch(std::move(ledger)).run();
}

} // namespace pairmark::blinding
