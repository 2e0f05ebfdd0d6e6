#pragma once

#include "core/items/blinding/Lexicon.h"

#include <QStringList>

#include <vector>

namespace pairmark::blinding {

/// A text's words, which can be compared regardless of case and accents.
class Words {
public:
    explicit Words(const QString& text);

    const QString& text() const { return m_text; }
    qsizetype size() const { return std::ssize(m_spans); }
    qsizetype start(qsizetype word) const { return m_spans[word].first; }
    qsizetype end(qsizetype word) const { return m_spans[word].second; }

    QStringView folded(qsizetype word) const;
    /// Also true in scripts that have no case.
    bool isCapitalised(qsizetype word) const { return !m_text[start(word)].isLower(); }
    /// What stands between the word and the next.
    QStringView gapAfter(qsizetype word) const;

    /// The first word that starts at this position or after it, or size().
    qsizetype wordFrom(qsizetype position) const;

    /// How often it is written in lower case, or else capitalised.
    int count(QStringView foldedWord, bool capitalised) const;
    /// Whether the text uses the word as it would use its subject's name, or as no name at all.
    bool isAbout(QStringView foldedWord) const;

private:
    QString m_text;
    QString m_folded; ///< As long as the text.
    std::vector<std::pair<qsizetype, qsizetype>> m_spans;
};

QStringList foldedWords(const QString& phrase);

} // namespace pairmark::blinding
