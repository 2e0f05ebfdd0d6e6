#pragma once

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QStringList>

/// A language model that is easy to reason about: each word is a token, which is likely if the
/// prefix has it too.
namespace pairmark::test::toy {

inline double logProbability(const QString& word, const QString& prefix)
{
    return prefix.contains(u' ' + word.trimmed() + u'.') ? -1 : -5;
}

/// By its last word, so that statements about one word are close and all others far apart.
inline Json embeddings(const Json& lines)
{
    Json data = Json::array();
    for (const Json& line : lines) {
        const QString word = line.get<QString>().section(u' ', -1);
        std::vector<double> vector(64);
        for (qsizetype index = 0; index + 1 < word.size(); ++index) {
            vector[(word[index].unicode() * 31 + word[index + 1].unicode()) % vector.size()] += 1;
        }
        data.push_back({{"embedding", vector}});
    }
    return {{"data", data}};
}

} // namespace pairmark::test::toy
