#include "core/items/blinding/NameRemoval.h"

#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/Words.h"

namespace pairmark::blinding {
namespace {

constexpr qsizetype maxParts = 12;

class NameFinder {
public:
    NameFinder(const QString& text, const QString& name)
        : m_words(text)
    {
        const Words parts(name);
        for (qsizetype part = 0; part < std::min(parts.size(), maxParts); ++part) {
            const QStringView word = parts.folded(part);
            if (word.size() > 1 && (!isNeverAName(word) || isWordLikeName(word))) {
                m_parts.append(word.toString());
                m_isEveryday.append(isWordLikeName(word) || m_words.count(word, false) > 1);
            }
        }
    }

    QString withoutName() const
    {
        const QString& text = m_words.text();
        QString kept;
        qsizetype done = 0;
        for (qsizetype first = 0; first < m_words.size(); ++first) {
            if (partAt(first) < 0) {
                continue;
            }
            const qsizetype last = endOfRun(first);
            if (standsAlone(first, last) || isNameInProse(first, last)) {
                kept.append(QStringView(text).sliced(done, m_words.start(first) - done))
                    .append(namePlaceholder);
                done = m_words.end(last);
                first = last;
            }
        }
        return kept.append(QStringView(text).sliced(done));
    }

private:
    qsizetype partAt(qsizetype word) const
    {
        return word < m_words.size() ? m_parts.indexOf(m_words.folded(word)) : -1;
    }

    bool isJoinedToNext(qsizetype word) const
    {
        static const QRegularExpression bracket(uR"(^( ["“(]|["”)] )$)"_s); // Around a nickname.
        const QStringView gap = m_words.gapAfter(word);
        return word + 1 < m_words.size()
               && (gap == u" " || gap == u"  " || gap == u"-" || gap == u"_"
                   || gap.contains(bracket) || (gap == u". " && m_words.folded(word).size() == 1));
    }

    /// The last word of the name that starts here. No part comes twice.
    qsizetype endOfRun(qsizetype first) const
    {
        QList<qsizetype> seen{partAt(first)};
        const auto continues = [&](qsizetype word) {
            return partAt(word) >= 0 && !seen.contains(partAt(word))
                   && (m_words.isCapitalised(word) == m_words.isCapitalised(first)
                       || m_words.folded(word).size() <= 3);
        };
        qsizetype last = first;
        while (true) {
            if ((isJoinedToNext(last) || m_words.gapAfter(last) == u", ") && continues(last + 1)) {
                last += 1;
            } else if (isJoinedToNext(last) && m_words.isCapitalised(last + 1)
                       && isJoinedToNext(last + 1) && continues(last + 2)) {
                last += 2;
            } else {
                return last;
            }
            seen.append(partAt(last));
        }
    }

    bool standsAlone(qsizetype first, qsizetype last) const
    {
        static const QRegularExpression lineStart =
            pattern(uR"((?:\n|[:|]|/s/|\b[Bb]y )[\h*_#>~\p{Pd}]*+\z)"_s);
        static const QRegularExpression afterComma = pattern(uR"(,\h*+\z)"_s);
        static const QRegularExpression fieldEnd =
            pattern(uR"(\A(?: \p{Lu}\.?)?[\h*_]*+(?:\n|[|(\[•·]|\w+:|\d+\n))"_s);
        static const QRegularExpression classAfter =
            pattern(uR"(\A(,| \p{Pd}| ?<)? ?[\w ]{0,12}\d\w?\n)"_s);
        static const QRegularExpression naming = pattern(
            uR"((?:\b%1\.?|\bI,|(?i:\bname is|\bI am|\bI['’]m|\bcall me)) \z)"_s.arg(anyTitle));
        constexpr qsizetype reach = 24;
        const QString& text = m_words.text();
        const qsizetype start = m_words.start(first);
        const QString before =
            start < reach ? u'\n' + text.first(start) : text.sliced(start - reach, reach);
        const QString after = text.mid(m_words.end(last), reach)
                              + (m_words.end(last) + reach >= text.size() ? u"\n"_s : QString());
        const bool isCapitalised = m_words.isCapitalised(first);
        const bool endsField =
            after.contains(fieldEnd) || (last > first && after.contains(classAfter));
        return (endsField
                && (before.contains(lineStart) || (isCapitalised && before.contains(afterComma))))
               || (before.contains(naming) && (isCapitalised || !m_isEveryday[partAt(first)]));
    }

    bool isNameInProse(qsizetype first, qsizetype last) const
    {
        const bool isEveryday = m_isEveryday[partAt(first)] && m_isEveryday[partAt(last)];
        if (last > first) {
            return !isEveryday || (m_words.isCapitalised(first) && m_words.isCapitalised(last));
        }
        // A pupil called Jane may write about Jane Austen.
        const bool startsOtherName = m_words.gapAfter(last) == u" " && last + 1 < m_words.size()
                                     && m_words.text()[m_words.start(last + 1)].isUpper()
                                     && m_words.folded(last + 1).size() > 1
                                     && m_words.text()[m_words.end(last + 1) - 1].isLower();
        // As in: "Will, come here."
        const bool isCalled = m_words.gapAfter(last).startsWith(u',') && first > 0
                              && QStringView(u"\"“«").contains(m_words.gapAfter(first - 1).back());
        return (!isEveryday || isCalled) && m_words.isCapitalised(first) && !startsOtherName;
    }

    Words m_words;
    QStringList m_parts;
    QList<bool> m_isEveryday;
};

} // namespace

void removeName(QString& text, const QString& name)
{
    // These scripts do not set a name apart from what follows it.
    static const QRegularExpression unspaced =
        pattern(uR"(^[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai} ]{2,}$)"_s);
    if (name.contains(unspaced)) {
        text.replace(name, namePlaceholder).replace(QString(name).remove(u' '), namePlaceholder);
    } else if (!name.isEmpty()) {
        text = NameFinder(text, name).withoutName();
    }
}

} // namespace pairmark::blinding
