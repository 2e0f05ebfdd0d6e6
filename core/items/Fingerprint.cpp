#include "core/items/Fingerprint.h"

#include "core/base/Text.h"

#include <QtEndian>

#include <algorithm>
#include <utility>

namespace pairmark {
namespace {

/// Changing one word in ten leaves 0.9³ / (2 − 0.9³) = 0.57 of all phrases shared.
constexpr double minSharedPhrases = 0.55;
constexpr std::size_t bandWidth = 3;
/// Bounds the work among many texts that share a template.
constexpr std::size_t comparedInBand = 4;

/// Fingerprints are stored, so this must never change, as qHash() may.
quint64 mixed(quint64 value)
{
    value = (value ^ value >> 31) * 0x9E3779B97F4A7C15ULL;
    return value ^ value >> 29;
}

} // namespace

Fingerprint::Fingerprint(const QString& text)
{
    std::array<quint64, 3> words{};
    const auto endWord = [&] {
        if (words[2] != 0) {
            const quint64 phrase = mixed(mixed(mixed(words[0]) + words[1]) + words[2]);
            quint16& minimum = m_minima[phrase % m_minima.size()];
            const auto value = quint16(phrase >> 48 | 1);
            minimum = minimum == 0 ? value : std::min(minimum, value);
            words = {words[1], words[2], 0};
        }
    };
    for (const QChar character : text) {
        if (character.isLetterOrNumber()) {
            words[2] = words[2] * 131 + character.toLower().unicode();
        }
        if (!character.isLetterOrNumber() || isUnspaced(character)) {
            endWord();
        }
    }
    endWord();
}

Fingerprint Fingerprint::fromBytes(const QByteArray& bytes)
{
    Fingerprint fingerprint;
    if (std::cmp_equal(bytes.size(), sizeof(m_minima))) {
        qFromLittleEndian<quint16>(bytes.constData(), std::ssize(fingerprint.m_minima),
                                   fingerprint.m_minima.data());
    }
    return fingerprint;
}

QByteArray Fingerprint::toBytes() const
{
    QByteArray bytes(sizeof(m_minima), Qt::Uninitialized);
    qToLittleEndian<quint16>(m_minima.data(), std::ssize(m_minima), bytes.data());
    return bytes;
}

bool Fingerprint::isCloseTo(const Fingerprint& other) const
{
    int used = 0;
    int shared = 0;
    for (std::size_t bin = 0; bin < m_minima.size(); ++bin) {
        used += m_minima[bin] != 0 || other.m_minima[bin] != 0 ? 1 : 0;
        shared += m_minima[bin] != 0 && m_minima[bin] == other.m_minima[bin] ? 1 : 0;
    }
    return shared > 0 && shared >= minSharedPhrases * used;
}

std::vector<qsizetype> Fingerprint::findCloseOnes(const std::vector<Fingerprint>& all)
{
    std::vector<qsizetype> closeOnes(all.size(), -1);
    std::vector<std::pair<quint64, qsizetype>> keys(all.size());
    for (std::size_t band = 0; band + bandWidth <= Fingerprint().m_minima.size();
         band += bandWidth) {
        for (qsizetype index = 0; index < std::ssize(all); ++index) {
            const auto& minima = all[index].m_minima;
            keys[index] = {quint64(minima[band]) << 32 | quint64(minima[band + 1]) << 16
                               | minima[band + 2],
                           index};
        }
        std::ranges::sort(keys);
        for (std::size_t at = 0; at < keys.size(); ++at) {
            const auto [key, one] = keys[at];
            for (std::size_t next = at + 1;
                 next < std::min(keys.size(), at + 1 + comparedInBand) && keys[next].first == key;
                 ++next) {
                if (const qsizetype other = keys[next].second;
                    std::min(closeOnes[one], closeOnes[other]) < 0
                    && all[one].isCloseTo(all[other])) {
                    closeOnes[one] = closeOnes[one] < 0 ? other : closeOnes[one];
                    closeOnes[other] = closeOnes[other] < 0 ? one : closeOnes[other];
                }
            }
        }
    }
    return closeOnes;
}

} // namespace pairmark
