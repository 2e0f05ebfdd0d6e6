#include "core/base/Dictionary.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <bit>
#include <ranges>

namespace pairmark {

namespace {

std::size_t hashOfLetters(const auto& letters)
{
    std::size_t hash = 0;
    for (const QChar letter : letters) {
        hash = (hash + letter.unicode()) * 0x9E3779B1U;
    }
    return hash ^ (hash >> 16U);
}

} // namespace

WordList::WordList(QByteArray words)
    : m_bytes(std::move(words))
    , m_slots(std::bit_ceil(2 * std::size_t(m_bytes.count(' ')) + 4))
{
    for (const auto letters : std::views::split(std::as_const(m_bytes), ' ')) {
        const QLatin1StringView word(letters.data(), std::ssize(letters));
        std::size_t slot = hashOfLetters(letters | std::views::transform(&QChar::fromLatin1));
        while (!m_slots[slot & (m_slots.size() - 1)].isEmpty()) {
            ++slot;
        }
        m_slots[slot & (m_slots.size() - 1)] = word;
    }
}

bool WordList::contains(QStringView word) const
{
    for (std::size_t slot = hashOfLetters(word);; ++slot) {
        const QLatin1StringView held = m_slots[slot & (m_slots.size() - 1)];
        if (held.isEmpty() || (held.size() == word.size() && held == word)) {
            return !held.isEmpty();
        }
    }
}

bool isCommonWord(QStringView word)
{
    static const WordList words(readFile(u":/common-words.txt"_s).trimmed());
    return words.contains(word);
}

bool isProperWord(QStringView word)
{
    static const WordList words(readFile(u":/proper-words.txt"_s).trimmed());
    return words.contains(word);
}

} // namespace pairmark
