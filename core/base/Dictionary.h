#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace pairmark {

/// Of ASCII words with spaces between them.
class WordList {
public:
    explicit WordList(QByteArray words);

    bool contains(QStringView word) const;

private:
    QByteArray m_bytes;
    /// By open addressing, as a set of nodes would be slow to fill at every start.
    std::vector<QLatin1StringView> m_slots;
};

/// These take a word in lower case. An English dictionary has it so, as it does "farm" or "smith".
bool isCommonWord(QStringView word);
/// It has it with a capital, as it does "Smith" or "Paris".
bool isProperWord(QStringView word);

} // namespace pairmark
