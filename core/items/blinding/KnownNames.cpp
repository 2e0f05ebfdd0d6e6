#include "core/items/blinding/KnownNames.h"

#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/Words.h"

namespace pairmark {
namespace {

constexpr qsizetype mostNameWords = 6;

} // namespace

void KnownNames::add(const QString& name)
{
    const QStringList words =
        blinding::foldedWords(name.section(u',', 1) + u' ' + name.section(u',', 0, 0));
    // "Group A" and "Participant 12" are nobody.
    if (words.size() > 1 && words.size() <= mostNameWords && !blinding::isNeverAName(words.front())
        && words.back().size() > 1) {
        m_names.insert(words.join(u' '));
        m_names.insert(words.front() + u' ' + words.back());
        m_firstWords.insert(words.front());
    }
}

QString KnownNames::hiddenIn(const QString& text) const
{
    const blinding::Words words(text);
    QString kept;
    qsizetype done = 0;
    for (qsizetype first = 0; first < words.size(); ++first) {
        if (!words.isCapitalised(first) || words.start(first) < done
            || words.gapAfter(first).size() != 1) {
            continue;
        }
        QString run = words.folded(first).toString();
        qsizetype end = -1;
        for (qsizetype last = first + 1; last < std::min(words.size(), first + mostNameWords)
                                         && words.gapAfter(last - 1).size() == 1
                                         && (last > first + 1 || m_firstWords.contains(run));
             ++last) {
            run.append(u' ').append(words.folded(last));
            const bool isName =
                m_names.contains(run) || (run.endsWith(u"'s") && m_names.contains(run.chopped(2)));
            end = isName && words.isCapitalised(last) ? words.end(last) : end;
        }
        if (end >= 0) {
            kept.append(QStringView(text).sliced(done, words.start(first) - done))
                .append(blinding::namePlaceholder);
            done = end;
        }
    }
    return done == 0 ? text : kept.append(QStringView(text).sliced(done));
}

} // namespace pairmark
