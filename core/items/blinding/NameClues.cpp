#include "core/items/blinding/NameClues.h"

#include "core/items/blinding/Pattern.h"

namespace pairmark::blinding {

namespace {

/// The last word of a name that starts at `first` and spells the key, or -1. The key may hold a
/// middle name that the text leaves out, or the other way round.
qsizetype endOfSpelling(const Words& text, qsizetype first, const QString& key)
{
    qsizetype last = first;
    qsizetype matched = 0;
    bool isAtStart = false;
    for (qsizetype word = first; word < std::min(text.size(), first + 5); ++word) {
        const QString letters = text.folded(word).toString().remove(u'\'');
        if (letters.size() > 1 && key.contains(letters)) {
            last = word;
            matched += letters.size();
            isAtStart = isAtStart || key.startsWith(letters);
        } else if (letters.size() > 1 || word == first) {
            break;
        }
        if (text.gapAfter(word).size() > 2 || text.gapAfter(word).contains(u'\n')) {
            break;
        }
    }
    const bool isProper = text.isCapitalised(first) && text.isCapitalised(last);
    const bool isEnough = matched == key.size() || (isProper && 2 * matched > key.size());
    return last > first && isAtStart && isEnough ? last : -1;
}

} // namespace

QString nameSpelling(const Words& text, const QString& squashed)
{
    const QString key = foldedWords(squashed).join(QString());
    for (qsizetype first = 0; first < text.size(); ++first) {
        if (const qsizetype last = endOfSpelling(text, first, key); last >= 0) {
            return text.text().sliced(text.start(first), text.end(last) - text.start(first));
        }
    }
    return {};
}

QStringList namePartsIn(const Words& text, const QString& squashed)
{
    static const QRegularExpression sentenceEnd = pattern(uR"([.!?"“])"_s);
    const QString key = foldedWords(squashed).join(QString());
    QStringList parts;
    for (qsizetype word = 0; word < text.size(); ++word) {
        const QStringView part = text.folded(word);
        if (part.size() >= 3 && text.isCapitalised(word)
            && (key.startsWith(part) || key.endsWith(part)) && !isNeverAName(part)
            && !parts.contains(part)) {
            // "And" starts both a sentence and "andersonkim".
            const bool isLine = text.gapAfter(word).startsWith(u'\n') || word + 1 == text.size();
            if (isLine
                || (word > 0 && !text.gapAfter(word - 1).contains(sentenceEnd)
                    && !text.gapAfter(word - 1).contains(u'\n'))) {
                parts.append(part.toString());
            }
        }
    }
    return parts;
}

QString withHumpsSpaced(QString label)
{
    static const QRegularExpression hump = pattern(
        uR"((?<=\p{Ll})(?<!\bMac|\bMc|\p{Ll}Mac|\p{Ll}Mc)(?=\p{Lu})|(?<=\bCV)(?=\p{Lu}\p{Ll}))"_s);
    return label.replace(hump, u" "_s).replace(u'_', u' ');
}

QStringList namesSuggestedBy(const Words& text, QString label)
{
    static const QRegularExpression separator = pattern(uR"([\d/(]| \p{Pd} )"_s);
    const Words words(withHumpsSpaced(std::move(label)));
    QStringList names;
    qsizetype first = -1;
    qsizetype last = -1;
    const auto close = [&] {
        if (first >= 0 && last - first < 6) {
            names.append(words.text()
                             .sliced(words.start(first), words.end(last) - words.start(first))
                             .simplified());
        }
        first = -1;
    };
    for (qsizetype word = 0; word < words.size(); ++word) {
        const QStringView part = words.folded(word);
        if (isParticle(part) && first >= 0 && !words.isCapitalised(word)) {
            continue;
        }
        if (!mayBeName(part) || isNeverAName(part) || text.isAbout(part)) {
            close();
            continue;
        }
        first = first < 0 ? word : first;
        last = word;
        if (words.gapAfter(word).contains(separator)) {
            close();
        }
    }
    close();
    return names;
}

} // namespace pairmark::blinding
