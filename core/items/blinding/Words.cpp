#include "core/items/blinding/Words.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pairmark::blinding {
namespace {

QChar foldedLetter(QChar letter)
{
    if (const char16_t code = letter.unicode(); code < 128) {
        return QChar(code >= 'A' && code <= 'Z' ? code + 32 : code);
    }
    while (letter.unicode() > 127 && letter.decompositionTag() == QChar::Canonical
           && letter.script() != QChar::Script_Hangul) {
        letter = letter.decomposition().front();
    }
    return letter == u'’' ? u'\'' : letter.toLower();
}

} // namespace

Words::Words(const QString& text)
    : m_text(text)
    , m_folded(text)
{
    std::ranges::transform(text, m_folded.data(), foldedLetter);
    m_spans.reserve(std::size_t(text.size()) / 5);
    const auto isLetter = [folded = m_folded.constData(), size = text.size()](qsizetype at) {
        const char16_t code = at < size ? folded[at].unicode() : u' ';
        return code < 128 ? code >= u'a' && code <= u'z'
                          : folded[at].isLetter() || folded[at].isMark();
    };
    // The apostrophe of O'Brien is inside a word, and that of Ann's or Ann'll is not.
    const auto isInnerApostrophe = [&](qsizetype at) {
        return at < text.size() && m_folded.at(at) == u'\'' && isLetter(at + 1) && isLetter(at + 2)
               && isLetter(at + 3);
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isLetter(at)) {
            const qsizetype first = at;
            while (isLetter(at) || isInnerApostrophe(at)) {
                ++at;
            }
            m_spans.emplace_back(first, at);
        }
    }
}

QStringView Words::folded(qsizetype word) const
{
    return QStringView(m_folded).sliced(start(word), end(word) - start(word));
}

QStringView Words::gapAfter(qsizetype word) const
{
    const qsizetype next = word + 1 < size() ? start(word + 1) : m_text.size();
    return QStringView(m_text).sliced(end(word), next - end(word));
}

qsizetype Words::wordFrom(qsizetype position) const
{
    return std::ranges::lower_bound(m_spans, position, {}, &std::pair<qsizetype, qsizetype>::first)
           - m_spans.begin();
}

int Words::count(QStringView foldedWord, bool capitalised) const
{
    int found = 0;
    for (qsizetype word = 0; word < size(); ++word) {
        found += folded(word) == foldedWord && isCapitalised(word) == capitalised ? 1 : 0;
    }
    return found;
}

bool Words::isAbout(QStringView foldedWord) const
{
    static const QRegularExpression fieldEnd(uR"(^ *[\n|(•·])"_s);
    constexpr int subjectMentions = 2;
    const bool isWordLike = isWordLikeName(foldedWord);
    int mentions = 0;
    for (qsizetype word = 1; word < size(); ++word) {
        // A heading is no mention, and a sentence may start with "Will" whatever it is about.
        if (folded(word) == foldedWord && isCapitalised(word) && !gapAfter(word).contains(fieldEnd)
            && (!isWordLike || gapAfter(word - 1) == u" ")) {
            ++mentions;
        }
    }
    return mentions >= subjectMentions || (!isWordLike && count(foldedWord, false) > 0);
}

QStringList foldedWords(const QString& phrase)
{
    const Words words(phrase);
    QStringList folded;
    for (qsizetype word = 0; word < words.size(); ++word) {
        folded.append(words.folded(word).toString());
    }
    return folded;
}

} // namespace pairmark::blinding
