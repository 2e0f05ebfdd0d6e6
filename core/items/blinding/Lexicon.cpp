#include "core/items/blinding/Lexicon.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace pairmark::blinding {
namespace {

WordList ownList(const char* path)
{
    static const Json lists = jsonResource(u":/name-words.json"_s);
    QByteArrayList lines;
    for (const Json& line : valueAt(lists, path)) {
        lines.append(QByteArray::fromStdString(line.get<std::string>()));
    }
    return WordList(lines.join(' '));
}

} // namespace

bool isWordLikeName(QStringView word)
{
    static const WordList words = ownList("/also_words");
    return words.contains(word);
}

bool isNeverAName(QStringView word)
{
    static const WordList words = ownList("/never_names");
    return words.contains(word);
}

bool isParticle(QStringView word)
{
    static const WordList words = ownList("/particles");
    return words.contains(word);
}

bool isTitle(QStringView word)
{
    static const WordList words = ownList("/titles");
    return words.contains(word);
}

bool mayBeName(QStringView word)
{
    // The dictionary is English, but these endings give away nouns of other languages.
    static constexpr std::array<QStringView, 14> endings{
        u"ung",  u"ungen", u"heit", u"keit", u"schaft", u"cion",  u"ciones",
        u"tion", u"ique",  u"ismo", u"isme", u"idad",   u"logia", u"logie"};
    const bool isForeignNoun =
        word.size() > 8
        && std::ranges::any_of(endings, [&](QStringView ending) { return word.endsWith(ending); });
    if (isWordLikeName(word)) {
        return true;
    }
    return !isNeverAName(word) && !isTitle(word)
           && (isProperWord(word) || (!isCommonWord(word) && !isForeignNoun));
}

} // namespace pairmark::blinding
