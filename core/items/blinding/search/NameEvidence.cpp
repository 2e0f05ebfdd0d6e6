#include "core/items/blinding/search/NameEvidence.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QHash>

#include <cmath>
#include <ranges>

namespace pairmark::blinding {
namespace {

/// What the word lists say of a word, as bits.
enum Listing : quint32 {
    Common = 1,
    Proper = 2,
    Never = 4,
    Title = 8,
    WordLike = 16,
    Capitalised = 32,
    Unread = 64
};

/// FNV-1a, because Qt's hashes may differ from one processor to the next.
struct Fact {
    quint32 hash = 2166136261U;

    Fact& operator<<(qint64 value)
    {
        hash = (hash ^ quint32(value)) * 16777619U;
        return *this;
    }
    Fact& operator<<(QStringView text)
    {
        std::ranges::for_each(text, [this](QChar each) { *this << each.unicode(); });
        return *this << -1;
    }
};

template <typename... Values>
quint32 factOf(const Values&... values)
{
    return (Fact() << ... << values).hash;
}

/// Quotation marks, dashes and digits each count as one, however they are written.
char16_t plainMark(QChar mark)
{
    if (mark.isDigit()) {
        return u'0';
    }
    if (QStringView(u"“”«»„").contains(mark)) {
        return u'"';
    }
    if (mark.category() == QChar::Punctuation_Dash) {
        return u'-';
    }
    return mark == u'’' ? u'\'' : mark.unicode();
}

class Witness {
public:
    Witness(const Words& words, const QSet<QString>& found, const QString& hints)
        : m_words(words)
        , m_found(found)
        , m_hints(foldedWords(hints).join(u' '))
        , m_listings(words.size(), Unread)
    {
        static const WordList naming(
            "name named call calls called nickname llamo m'appelle nombre");
        static const WordList selves("i my me je mi ich");
        for (qsizetype word = 0; word < words.size(); ++word) {
            const bool startsLine =
                word > 0 && std::ranges::contains(words.gapAfter(word - 1), u'\n');
            m_lines.push_back(word == 0 ? 0 : m_lines.back() + int(startsLine));
            const bool isPlaceholder = words.gapAfter(word).startsWith(u']');
            m_speaksOfNames =
                m_speaksOfNames || (!isPlaceholder && naming.contains(words.folded(word)));
            m_selves += int(words.folded(word).size() < 4 && selves.contains(words.folded(word)));
        }
    }

    std::vector<NameCandidate> candidates()
    {
        std::vector<NameCandidate> all;
        QHash<QStringView, std::size_t> places;
        for (qsizetype word = 0; word < m_words.size(); ++word) {
            if (mayBePart(word)
                && (places.size() < mostCandidates || places.contains(m_words.folded(word)))) {
                const std::size_t place = places.value(m_words.folded(word), all.size());
                places.insert(m_words.folded(word), place);
                all.resize(std::size_t(places.size()), {.word = m_words.folded(word)});
                all[place].uses.push_back(word);
            }
        }
        for (NameCandidate& candidate : all) {
            describe(candidate);
        }
        return all;
    }

private:
    static constexpr qsizetype mostCandidates = 300;

    quint32 listing(qsizetype word)
    {
        if (word < 0 || word >= m_words.size()) {
            return Unread;
        }
        if (m_listings[word] == Unread) {
            const QStringView folded = m_words.folded(word);
            m_listings[word] =
                Common * quint32(isCommonWord(folded)) + Proper * quint32(isProperWord(folded))
                + Never * quint32(isNeverAName(folded)) + Title * quint32(isTitle(folded))
                + WordLike * quint32(isWordLikeName(folded))
                + Capitalised * quint32(m_words.isCapitalised(word));
        }
        return m_listings[word];
    }

    bool isOnlyEveryday(qsizetype word)
    {
        return (listing(word) & (Common | Proper | WordLike)) == Common;
    }

    /// A label, an abbreviation, a people, a clause of Chinese, or an everyday word that the text
    /// also uses as one.
    bool isSomethingElse(qsizetype word)
    {
        const QStringView folded = m_words.folded(word);
        const bool isPeople =
            folded.size() > 6 && (listing(word) & Proper) != 0
            && (folded.endsWith(u"ian") || folded.endsWith(u"ese") || folded.endsWith(u"ish"));
        const bool isAbbreviation =
            folded.size() < 6 && m_words.text()[m_words.end(word) - 1].isUpper();
        return m_words.gapAfter(word).startsWith(u": [") || isAbbreviation || isPeople
               || isUnspaced(folded.front())
               || ((listing(word) & Common) != 0
                   && (folded.size() < 3 || m_words.count(folded, false) > 0));
    }

    bool mayBePart(qsizetype word)
    {
        const bool isCapitalised = m_words.isCapitalised(word);
        constexpr qsizetype longestPart = 30;
        // In the body, a word that no list has is misspelt far more often than it is a name.
        if (m_words.folded(word).size() < 2 || m_words.folded(word).size() > longestPart
            || (!isCapitalised && word >= 15 && word + 5 < m_words.size())) {
            return false;
        }
        const bool opensSentence =
            (word == 0 || m_words.gapAfter(word - 1).size() > 1) && word + 1 < m_words.size()
            && m_lines[word + 1] == m_lines[word] && !m_words.isCapitalised(word + 1);
        return (listing(word) & (Never | Title)) == 0 && m_words.folded(word) != u"name"
               && (isCapitalised ? !opensSentence || !isOnlyEveryday(word)
                                 : (listing(word) & Common) == 0)
               && !isSomethingElse(word);
    }

    /// An everyday word stands for itself, and any other for its kind.
    quint32 token(qsizetype word)
    {
        const quint32 kind = listing(word);
        const bool isItself =
            kind != Unread
            && ((kind & Title) != 0 || m_words.folded(word).size() < 4
                || ((kind & Common) != 0
                    && (kind & (Capitalised | Proper)) != (Capitalised | Proper)));
        return isItself ? factOf(m_words.folded(word)) : kind;
    }

    /// The marks between this word and the next, without repeats.
    quint32 marksAfter(qsizetype word) const
    {
        Fact fact;
        char16_t last = 0;
        for (const QChar mark : word < 0 ? QStringView() : m_words.gapAfter(word).left(6)) {
            if (std::exchange(last, plainMark(mark)) != plainMark(mark)) {
                fact << last;
            }
        }
        return (fact << qint64(word + 1 == m_words.size())).hash;
    }

    bool continuesRun(qsizetype word, qsizetype gap)
    {
        return word >= 0 && word < m_words.size() && m_words.isCapitalised(word)
               && m_words.folded(word).size() > 1
               && (m_words.gapAfter(gap) == u" " || m_words.gapAfter(gap) == u"-")
               && !isOnlyEveryday(word);
    }

    bool isFound(qsizetype word) const { return m_found.contains(m_words.folded(word).toString()); }

    void describe(NameCandidate& candidate)
    {
        const QStringView word = candidate.word;
        const qsizetype first = candidate.uses.front();
        const quint32 kind = listing(first) & (Common | Proper | Capitalised);
        const qint64 uses = std::ssize(candidate.uses);
        const QStringView spelling =
            QStringView(m_words.text()).sliced(m_words.start(first), word.size());
        candidate.isFound = isFound(first);
        candidate.evidence = {
            factOf(0),
            factOf(1, listing(first)),
            factOf(2, std::min<qint64>(uses, 4), kind),

            factOf(4, candidate.isFound),
            factOf(5, !m_found.isEmpty() && !candidate.isFound, kind),
            factOf(6, m_hints.contains(word), word.size() > 3, uses > 1),
            factOf(7, word.right(1)),
            factOf(8, word.right(2)),
            factOf(9, word.right(3)),
            factOf(10, word),
            factOf(11, std::min<qsizetype>(word.size(), 10)),
            factOf(12, spelling.compare(word, Qt::CaseInsensitive) != 0),
            factOf(13, spelling.back().isUpper(), word.size() > 4),
            factOf(14, m_speaksOfNames, kind),
            factOf(15, std::min<qsizetype>(m_selves * qsizetype(30) / m_words.size(), 3))};
        for (const qsizetype use : candidate.uses | std::views::take(6)) {
            describeUse(candidate, use, kind);
        }
        for (quint32& fact : candidate.evidence) {
            fact = (fact ^ (fact >> 15U)) % evidencePlaces;
        }
        std::ranges::sort(candidate.evidence);
        candidate.evidence.erase(std::ranges::unique(candidate.evidence).begin(),
                                 candidate.evidence.end());
    }

    /// What stands around the run of capitalised words that this use is in.
    void describeUse(NameCandidate& candidate, qsizetype use, quint32 kind)
    {
        qsizetype first = use;
        qsizetype last = use;
        while (use - first < 4 && continuesRun(first - 1, first - 1)) {
            --first;
        }
        while (last - use < 4 && continuesRun(last + 1, last)) {
            ++last;
        }
        const auto anyWithin = [&](qsizetype reach, const std::function<bool(qsizetype)>& test) {
            return std::ranges::any_of(std::views::iota(std::max<qsizetype>(first - reach, 0),
                                                        std::min(last + reach + 1, m_words.size())),
                                       test);
        };
        const auto isOtherFound = [&](qsizetype word) {
            return !candidate.isFound && isFound(word);
        };
        const quint32 left = marksAfter(first - 1);
        const quint32 right = marksAfter(last);
        const qint64 lineLength = std::min<qint64>(
            std::ranges::ssize(std::ranges::equal_range(m_lines, m_lines[use])) / 3, 3);
        candidate.evidence.append_range(
            std::array{factOf(20, left),
                       factOf(21, right),
                       factOf(22, left, right),
                       factOf(23, token(first - 1)),
                       factOf(24, token(last + 1)),
                       factOf(25, token(first - 1), left),
                       factOf(26, right, token(last + 1)),
                       factOf(27, token(first - 2), token(first - 1)),
                       factOf(28, token(last + 1), token(last + 2)),
                       factOf(29, listing(use - 1), marksAfter(use - 1)),
                       factOf(30, marksAfter(use), listing(use + 1)),
                       factOf(31, std::min<qsizetype>(last - first, 3), kind),
                       factOf(32, std::min(m_lines[use], 3), lineLength),
                       factOf(33, std::min(m_lines.back() - m_lines[use], 2), lineLength),
                       factOf(34, std::min<qsizetype>(use / 3, 4)),
                       factOf(35, std::min<qsizetype>((m_words.size() - 1 - use) / 2, 3)),
                       factOf(36, anyWithin(0, isOtherFound)),
                       factOf(37, anyWithin(4, isOtherFound)),
                       factOf(38, anyWithin(0,
                                            [this](qsizetype word) {
                                                return m_hints.contains(m_words.folded(word));
                                            })),
                       factOf(39, listing(first), listing(last))});
        for (qsizetype step = 1; step <= 4; ++step) {
            candidate.evidence.append_range(
                std::array{factOf(40, token(first - step)), factOf(41, token(last + step))});
        }
    }

    const Words& m_words;
    const QSet<QString>& m_found;
    QString m_hints;
    std::vector<quint32> m_listings; ///< For each word, looked up when first needed.
    std::vector<int> m_lines;        ///< For each word, its line's number.
    bool m_speaksOfNames = false;
    int m_selves = 0;
};

bool continuesName(const Words& words, qsizetype word)
{
    return word < words.size() && words.isCapitalised(word) && words.folded(word).size() > 1
           && (words.gapAfter(word - 1) == u" " || words.gapAfter(word - 1) == u"-")
           && words.text()[words.end(word) - 1].isLower()
           && (mayBeName(words.folded(word)) || isWordLikeName(words.folded(word)));
}

double logitOf(const NameCandidate& candidate)
{
    static const QByteArray weights = readFile(u":/name-weights.bin"_s);
    const auto weightAt = [](quint32 place) { return qint8(weights.at(place)) / weightsPerLogit; };
    return std::ranges::fold_left(candidate.evidence | std::views::transform(weightAt), 0.0,
                                  std::plus());
}

} // namespace

std::vector<NameCandidate> nameCandidatesIn(const Words& words, const QSet<QString>& found,
                                            const QString& hints)
{
    return Witness(words, found, hints).candidates();
}

std::vector<qsizetype> likelyNameWords(const Words& words, const QSet<QString>& found,
                                       const QString& hints)
{
    // The weights were fitted on texts of about this many words. A longer one has no more writers.
    constexpr double usualWords = 100;
    // A word that comes up more often is the subject.
    constexpr std::size_t mostUses = 4;
    const double leastLogit = std::log(std::max(double(words.size()) / usualWords, 1.0));
    std::vector<qsizetype> likely;
    std::vector<bool> isOther(words.size() + 1);
    for (const NameCandidate& candidate : nameCandidatesIn(words, found, hints)) {
        if (candidate.isFound) {
            continue;
        }
        const bool isLikely = candidate.uses.size() <= mostUses && logitOf(candidate) > leastLogit;
        for (const qsizetype use : candidate.uses) {
            isOther[use] = !isLikely && !isCommonWord(candidate.word);
            if (isLikely) {
                likely.push_back(use);
            }
        }
    }
    // "Winston [name]" hides nobody.
    std::erase_if(likely, [&](qsizetype word) {
        return word > 0 && isOther[word - 1] && words.gapAfter(word - 1) == u" ";
    });
    for (const qsizetype word : auto(likely)) {
        // Nor does "[name] Winter".
        for (qsizetype next = word + 1; next < word + 4 && continuesName(words, next); ++next) {
            likely.push_back(next);
        }
    }
    return likely;
}

} // namespace pairmark::blinding
