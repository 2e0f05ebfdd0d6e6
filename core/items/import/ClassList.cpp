#include "core/items/import/ClassList.h"

#include "core/items/blinding/Blinding.h"
#include "core/items/blinding/NameClues.h"
#include "core/items/blinding/Words.h"
#include "core/store/Texts.h"

#include <QSet>

#include <ranges>

namespace pairmark {
namespace {

/// Finds people by their whole names, in time that does not grow with the list.
class NameIndex {
public:
    explicit NameIndex(const QStringList& names)
    {
        for (const auto& [person, name] : std::views::enumerate(names)) {
            // Without spaces, and with any part first: a list may start with the surname.
            QStringList parts = blinding::foldedWords(name).mid(0, mostParts);
            for (qsizetype turn = 0; turn < parts.size(); ++turn) {
                std::ranges::rotate(parts, parts.begin() + 1);
                m_people[parts.join(QString())].insert(person);
            }
        }
    }

    QSet<qsizetype> called(const QString& name) const
    {
        return m_people.value(blinding::foldedWords(name).join(QString()));
    }

    /// Those whose names stand anywhere in a file's.
    QSet<qsizetype> mentionedIn(const QString& label) const
    {
        const QStringList words = blinding::foldedWords(blinding::withHumpsSpaced(label));
        QSet<qsizetype> people;
        for (qsizetype first = 0; first < words.size();) {
            // The longest, so that Ann Lee Smith is not Ann Lee as well.
            qsizetype length = std::min(mostParts, words.size() - first);
            while (length > 1 && !m_people.contains(words.sliced(first, length).join(QString()))) {
                --length;
            }
            people += m_people.value(words.sliced(first, length).join(QString()));
            first += length;
        }
        return people;
    }

private:
    static constexpr qsizetype mostParts = 8;

    QHash<QString, QSet<qsizetype>> m_people;
};

QSet<qsizetype> possibleWriters(Project& project, const Item& item, const NameIndex& index)
{
    if (!item.name.isEmpty()) {
        return index.called(item.name);
    }
    QSet<qsizetype> people = index.mentionedIn(item.identifier);
    for (const QString& name :
         item.text ? namesIn(readText(project, *item.text), {.labels = {item.identifier}})
                   : QStringList()) {
        people += index.called(name);
    }
    return people;
}

} // namespace

std::vector<int> matchClassList(Project& project, const std::vector<Item>& items,
                                const QStringList& names)
{
    const NameIndex index(names);
    std::vector<int> matches(names.size(), -1);
    std::vector<int> claims(names.size());
    for (const auto& [position, item] : std::views::enumerate(items)) {
        const QSet<qsizetype> people =
            item.isLeftOut ? QSet<qsizetype>() : possibleWriters(project, item, index);
        for (const qsizetype person : people) {
            matches[person] = ++claims[person] == 1 && people.size() == 1 ? int(position) : -1;
        }
    }
    return matches;
}

} // namespace pairmark
