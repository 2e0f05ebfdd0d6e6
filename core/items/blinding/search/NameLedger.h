#pragma once

#include "core/items/blinding/Blocks.h"
#include "core/items/blinding/search/NameSearch.h"

#include <QSet>

namespace pairmark::blinding {

/// The names found so far in one text, and what every search asks about another.
class NameLedger {
public:
    NameLedger(const Words& words, const QStringList& known, const QString& hints);

    const FoundNames& found() const { return m_found; }

protected:
    /// A text with more is a list of people, and looking at each would take long.
    static constexpr std::size_t maxNames = 60;

    QStringView after(const NameSpan& span) const;
    QStringView before(const NameSpan& span, const TextLine& line) const;
    bool endsField(const NameSpan& span) const;
    bool isOwn(const NameSpan& span) const;
    int countHinted(const NameSpan& span) const;
    /// How often the prose speaks of it, as of a subject or an employer, counting up to two. Being
    /// called by it is no such mention.
    int countMentions(const NameSpan& span) const;
    bool isDiscussed(const NameSpan& span) const;
    bool isSpokenOf(qsizetype word, const TextLine& line) const;
    void take(const NameSpan& span, bool isWriters);
    static bool isEveryday(const NameSpan& span);

    // NOLINTBEGIN(*-non-private-member-variables-in-classes): each search carries on from the last.
    const Words& m_words;
    std::vector<TextLine> m_lines;
    QString m_hints;
    QSet<QString> m_ownParts;
    std::vector<bool> m_isTaken; ///< For each word.
    FoundNames m_found;
    // NOLINTEND(*-non-private-member-variables-in-classes)
};

/// After a label, a "by", a farewell or "my name is".
NameLedger withCuedNames(NameLedger ledger);
/// By where they stand: in a head or a tail, or in the file's name too.
NameLedger withPlacedNames(NameLedger ledger);

} // namespace pairmark::blinding
