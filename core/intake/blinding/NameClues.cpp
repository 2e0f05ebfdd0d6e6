#include "core/intake/blinding/NameClues.h"

#include "core/intake/blinding/Pattern.h"

namespace pairmark::blinding {

QString nameSpelling(const Words& text, const QString& squashed)
{
    const QString key = foldedWords(squashed).join(QString());
    const auto letters = [&](qsizetype word) { return text.folded(word).toString().remove(u'\''); };
    for (qsizetype first = 0; first < text.size(); ++first) {
        // The key may hold a middle name that the text leaves out, or the other way round.
        qsizetype last = first;
        qsizetype matched = 0;
        bool isAtStart = false;
        for (qsizetype word = first; word < std::min(text.size(), first + 5); ++word) {
            const bool isInitial = text.folded(word).size() == 1 && word > first;
            if (!isInitial && (text.folded(word).size() < 2 || !key.contains(letters(word)))) {
                break;
            }
            last = isInitial ? last : word;
            matched += isInitial ? 0 : letters(word).size();
            isAtStart = isAtStart || (!isInitial && key.startsWith(letters(word)));
            if (text.gapAfter(word).size() > 2 || text.gapAfter(word).contains(u'\n')) {
                break;
            }
        }
        const bool isProper = text.isCapitalised(first) && text.isCapitalised(last);
        if (last > first && isAtStart
            && (matched == key.size() || (isProper && 2 * matched > key.size()))) {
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

QStringList namesSuggestedBy(const Words& text, QString label)
{
    static const QRegularExpression camelHump = pattern(uR"((?<=\p{Ll}{2})(?<!Mac)(?=\p{Lu}))"_s);
    static const QRegularExpression separator = pattern(uR"([\d/(]| - )"_s);
    const Words words(label.replace(camelHump, u" "_s));
    QStringList names(1);
    for (qsizetype word = 0; word < words.size(); ++word) {
        const QStringView part = words.folded(word);
        if (isNeverAName(part) || text.isAbout(part)) {
            names.emplaceBack();
            continue;
        }
        names.back() = (names.back() + u' ' + part.toString()).trimmed();
        if (words.gapAfter(word).contains(separator)) {
            names.emplaceBack();
        }
    }
    for (QString& name : names) {
        if (const QString spelled =
                name.size() > 4 && !name.contains(u' ') ? nameSpelling(text, name) : QString();
            !spelled.isEmpty()) {
            name = spelled;
        }
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name.count(u' ') > 3; });
    return names;
}

} // namespace pairmark::blinding
