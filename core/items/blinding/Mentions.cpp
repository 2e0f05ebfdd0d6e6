#include "core/items/blinding/Mentions.h"

#include "core/base/Text.h"
#include "core/items/blinding/Words.h"

#include <algorithm>

namespace pairmark {

Mentions::Mentions(const QStringList& names, const QStringList& otherNames)
{
    for (const QString& name : names) {
        if (name.size() > 1 && isUnspaced(name.front())) {
            m_unspacedNames << name << QString(name).remove(u' ');
        }
        for (const QString& part : blinding::foldedWords(name)) {
            if (part.size() > 1) {
                m_parts.insert(part);
            }
        }
    }
    for (const QString& name : otherNames) {
        const QStringList words = blinding::foldedWords(name);
        if (std::ranges::any_of(words,
                                [this](const QString& word) { return m_parts.contains(word); })) {
            m_namesakes.push_back(words);
        }
    }
}

QString Mentions::withoutFullName(const QString& text, const QString& placeholder) const
{
    return replaced(text, placeholder, {});
}

QString Mentions::withoutAnyPart(const QString& text, const QString& placeholder,
                                 const QString& subject, Writing writing) const
{
    QSet<QString> parts = m_parts;
    for (const QString& own : blinding::foldedWords(subject)) {
        parts.remove(own);
    }
    return replaced(text, placeholder, parts, writing);
}

QString Mentions::withoutPerson(const QString& text, const QString& placeholder) const
{
    return withoutFullName(text, placeholder) == text ? text : replaced(text, placeholder, m_parts);
}

QString Mentions::replaced(QString text, const QString& placeholder, const QSet<QString>& loneParts,
                           Writing writing) const
{
    for (const QString& name : m_unspacedNames) {
        text.replace(name, placeholder);
    }
    const blinding::Words words(text);
    const auto wordAt = [&](qsizetype word) {
        return word >= 0 && word < words.size() ? words.folded(word).toString() : QString();
    };

    const auto continuesName = [&](qsizetype word) {
        const QStringView gap = words.gapAfter(word);
        return m_parts.contains(wordAt(word + 1)) && wordAt(word + 1) != wordAt(word)
               && gap.size() <= 2 && gap != u". ";
    };
    const auto isInAnotherName = [&](qsizetype word) {
        return std::ranges::any_of(m_namesakes, [&](const QStringList& name) {
            return name.contains(wordAt(word))
                   && (name.contains(wordAt(word - 1)) || name.contains(wordAt(word + 1)));
        });
    };

    const auto isLoneName = [&](qsizetype word) {
        const bool mayLackCapital = writing == Writing::Hasty && wordAt(word).size() > 3
                                    && !blinding::isWordLikeName(wordAt(word));
        return loneParts.contains(wordAt(word)) && (words.isCapitalised(word) || mayLackCapital)
               && !isInAnotherName(word);
    };

    QString kept;
    qsizetype done = 0;
    for (qsizetype first = 0; first < words.size(); ++first) {
        if (!m_parts.contains(wordAt(first))) {
            continue;
        }
        qsizetype last = first;
        while (last + 1 < words.size() && continuesName(last)) {
            ++last;
        }
        if (last > first || isLoneName(first)) {
            kept.append(QStringView(text).sliced(done, words.start(first) - done))
                .append(placeholder);
            done = words.end(last);
        }
        first = last;
    }
    return kept.append(QStringView(text).sliced(done));
}

} // namespace pairmark
